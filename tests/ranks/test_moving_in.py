import json
import random
import re
from datetime import date, timedelta

import pytest
from django.utils import timezone

from kiin.files.sheets.faults import SheetError
from kiin.files.sheets.writer import as_csv, as_xlsx
from kiin.presentation.changes import fingerprint
from kiin.rulebooks.chushogi_ranks.scale import RANKS, SEVERITY
from kiin.rulings import Refused, Ruling
from kiin.services import members
from kiin.services.importing.registry import KINDS
from kiin.services.ranks import (
    awarding,
    checking,
    correcting,
    history,
    register,
    results,
    revising,
    staging,
    unfounded,
)
from kiin.services.ranks.holders import Register
from kiin.services.ranks.weighing import Proposal, weigh
from kiin.services.store import writer
from kiin.storage.models import How, Member, RankRebuildDue, RankRevision, Role
from tests.support.ranks import rank_of, ranked
from tests.support.server import eventually
from tests.support.shared import SHARED, needs_shared
from tests.support.two_steps import imported

HEADER = "date,black,white,handicap,winner\n"


def enrol(names):
    return writer.run(lambda: [members.enrol(name, "!", None, is_active=True) for name in names])


def ranks_of(names):
    return [Member.objects.get(name=name).chushogi_rank for name in names]


def faults_about(people):
    """Other tests put ranks into the shared club by hand."""
    ours = {each.name for each in people} | set(
        history.results_of([each.id for each in people]).values_list("id", flat=True)
    )
    return [fault for fault in checking.faults() if ours & set(fault.facts.values())]


@needs_shared
@pytest.mark.parametrize("case", ["ranks-small", "ranks-season", "ranks-few-opponents"])
def test_an_imported_case_gives_its_ranks_and_a_second_import_adds_nothing(club, case):
    folder, mark = SHARED / "cases" / case, club.unused_name()
    expected = json.loads((folder / "expected.json").read_bytes())["members"]
    known = "|".join(sorted((each["name"] for each in expected), key=len, reverse=True))
    held, games = (
        re.sub(known, rf"\g<0>{mark}", (folder / f"{name}.csv").read_text())
        for name in ("members", "results")
    )
    names = [each["name"] + mark for each in expected]

    def work():
        enrol(names)
        imported("chushogi-ranks", held)
        assert imported("chushogi-results", games).added == len(games.splitlines()) - 1
        assert ranks_of(names) == [each["rank"] or "" for each in expected]
        assert imported("chushogi-results", games).added == imported("chushogi-ranks", held).added == 0

    club.outside(work)


def test_two_real_games_of_one_day_stay_two_and_a_preview_stores_nothing(club):
    junior, senior = ranked(club, "8級"), ranked(club, "5級")
    row = f"2020/7/1,{junior.name},{senior.name},平手,{junior.name}\n"
    preview = club.outside(lambda: imported("chushogi-results", HEADER + row, is_preview=True))
    assert (junior.name, "Chu shogi rank", "8級", "7級") in preview.changes
    assert rank_of(junior) == "8級"
    added = [club.outside(imported, "chushogi-results", HEADER + row * times).added for times in (1, 2, 2)]
    assert (added, rank_of(junior)) == ([1, 1, 0], "6級")
    with pytest.raises(SheetError) as refused:
        club.outside(imported, "chushogi-results", HEADER + row * 3 + row.replace("2020", "2199"))
    assert [(each.row, each.ruling.code) for each in refused.value.faults] == [(5, "day_in_future")]
    assert rank_of(junior) == "6級"


def test_imported_titles_count_for_6_dan(club, director):
    member, series = ranked(club, "五段"), club.unused_name()
    rows = "".join(f"{series},第{number}回,201{number}/5/5,{member.name},3\n" for number in (1, 2))
    sheet = "棋戦,回,日付,優勝者,有段者数\n" + rows
    assert [club.outside(imported, "chushogi-events", sheet).added for _ in range(2)] == [2, 0]
    assert club.outside(lambda: register.dossier(Member.objects.get(id=member.id))).file.wins_of_events.is_met
    event = director.found("events", r"/ranks/(events/\d+)")[0]
    assert "Dan holders who entered: 3" in director.read(event)
    _, after = director.correct(f"{event}/winner", name=club.member().name)
    assert f"the winner was {member.name}" in after


def test_a_rank_and_a_title_keep_their_days_when_the_time_zone_changes(club):
    member, series = club.member(), club.unused_name()
    sheets = {
        "chushogi-ranks": f"name,rank,date\n{member.name},五段,2015/4/1\n",
        "chushogi-events": f"棋戦,回,日付,優勝者,有段者数\n{series},1,2016/5/5,{member.name},3\n",
    }

    def work():
        assert [imported(*each).added for each in sheets.items()] == [1, 1]
        with timezone.override("Australia/Sydney"):
            assert [imported(*each).added for each in sheets.items()] == [0, 0]
            assert [each.since for each in Register() if each.id == member.id] == [date(2015, 4, 1)]
            return [each.day for each in history.happenings([member.id])]

    assert {date(2015, 4, 1), date(2016, 5, 5)} <= set(club.outside(work))


def test_a_revision_that_was_staged_and_never_published_leaves_nothing(club):
    junior, senior = ranked(club, "8級"), ranked(club, "5級")
    sheet = f"{HEADER}2020/7/2,{junior.name},{senior.name},平手,{junior.name}\n"

    def work():
        imported("chushogi-results", sheet)
        before = history.happenings([junior.id])
        version = correcting.Version(
            junior.name, senior.name, "平手", "black", How.PLAYED, "meeting", date(2020, 7, 1)
        )
        plan = weigh(correcting.adding(Member(), version, ""))
        staging.stage(RankRevision(ruling_data={}, at=awarding.now()), plan)
        assert plan.awards and len(plan.levels) == 2
        assert history.happenings([junior.id]) == before
        revising.revise(lambda: Proposal(Ruling("ranks_rebuilt")), lambda _: None)
        assert history.happenings([junior.id]) == before
        assert not RankRevision.objects.filter(is_published=False).exists()

    club.outside(work)
    assert rank_of(junior) == "7級"


def test_a_rebuild_too_large_for_its_unit_is_done_by_the_server_soon_after(club, director, monkeypatch):
    junior, senior = ranked(club, "8級"), ranked(club, "5級")
    monkeypatch.setattr(awarding, "MOST_GAMES_IN_A_UNIT", 0)
    report = results.Report("black", How.PLAYED, date(2020, 1, 1))
    officer = Member(id=director.member.id)
    club.outside(results.enter_single, officer, (junior.name, senior.name), "平手", "meeting", "", report)
    eventually(lambda: rank_of(junior) == "7級")
    assert not club.outside(RankRebuildDue.objects.exists)


@pytest.mark.parametrize("seed", range(2))
def test_any_results_and_corrections_give_a_rebuild_s_ranks_and_an_export_that_imports_alike(club, seed):
    chance, mark = random.Random(seed), club.unused_name()
    officer = Member(id=club.member(roles=[Role.DIRECTOR]).id)
    names = [f"{mark}の{number}" for number in range(5)]

    def some_day():
        return date(2015, 1, 1) + timedelta(days=chance.randrange(20))

    def some_game():
        handicap, winner = (
            chance.choice(["平手", *list(SEVERITY)[:5]]),
            chance.choice(["black", "white", None]),
        )
        return correcting.Version(
            *chance.sample(names, 2), handicap, winner, How.PLAYED, "meeting", some_day()
        )

    def some_proposal(people):
        ids, game, member = [each.id for each in people], some_game(), chance.choice(people)
        result = chance.choice(list(history.results_of(ids).order_by("id"))).id
        rank, act = chance.choice(RANKS[:12]), unfounded.declared(member).first()
        flags, confirms = (
            [each.id for each in unfounded.flagged() if each.member_id in ids],
            chance.random() < 0.5,
        )
        return chance.choice(
            [
                lambda: correcting.adding(officer, game, ""),
                lambda: correcting.correcting(officer, result, game),
                lambda: correcting.correcting(officer, result, None),
                lambda: unfounded.redeclaring(officer, member, act and act.id, rank, None),
                *(lambda flag=flag: unfounded.deciding(officer, flag, confirms=confirms) for flag in flags),
            ]
        )

    def work():
        people = enrol(names)
        for _ in range(12):
            black, white, handicap, winner, how, kind, day = some_game()
            results.enter_single(
                officer, (black, white), handicap, kind, "", results.Report(winner, how, day)
            )
            propose, before = some_proposal(people), ranks_of(names)
            try:
                changes = correcting.preview(propose)
            except Refused as refused:
                assert refused.ruling.code == "result_unchanged"
                continue
            correcting.carry_out(officer, propose, "誤り", fingerprint(changes))
            shown = {
                each.name: each.after
                for each in changes
                if each.what == "Chu shogi rank" and isinstance(each.after, str)
            }
            assert ranks_of(names) == [
                shown.get(name, rank) for name, rank in zip(names, before, strict=True)
            ]
            assert faults_about(people) == []

        enrol(twins := [f"別{name}" for name in names])
        for kind in ("chushogi-ranks", "chushogi-results"):
            table, twin_of = KINDS[kind].export(["ja", "en"][seed]), dict(zip(names, twins, strict=True))
            rows = [row for row in table.rows if twin_of.keys() & set(row)]
            assert imported(kind, as_csv(table._replace(rows=rows))).added == 0
            imported(
                kind,
                as_xlsx([table._replace(rows=[[twin_of.get(cell, cell) for cell in row] for row in rows])]),
            )
        assert ranks_of(twins) == ranks_of(names)

    club.outside(work)
