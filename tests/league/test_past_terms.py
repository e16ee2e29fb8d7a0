"""Terms belong to the whole club, so each of these tests runs in a unit that it then undoes."""

import json
import random
from contextlib import contextmanager

import pytest
from django.db import transaction

from kiin.files.league import league_year
from kiin.files.sheets.faults import SheetError
from kiin.files.sheets.writer import as_csv
from kiin.presentation.changes import fingerprint
from kiin.rulebooks.postal_league.honours import LIFETIME, MEIJIN
from kiin.rulebooks.postal_league.legs import meetings
from kiin.rulings import Refused
from kiin.services import members
from kiin.services.importing.registry import KINDS
from kiin.services.league import (
    correcting,
    earlier_meijin,
    entries,
    honours,
    opening,
    pasts,
    rehonouring,
    rosters,
    tables,
    terms,
)
from kiin.storage.models import Member, Role, RoleGrant
from tests.support.shared import SHARED, needs_shared
from tests.support.two_steps import imported

NAMES = [f"架空昔{letter}" for letter in "甲乙丙丁"]


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def in_a_league(club, names, work):
    def unit():
        with undone():
            for name in names:
                Member.objects.filter(name=name).exists() or members.enrol(name, "!", None, is_active=True)
            officer = members.enrol("架空の幹事", "!", None, is_active=True)
            RoleGrant.objects.create(member=officer, role=Role.SECRETARY)
            work(officer)

    club.change(unit)


def roster(number, statuses=("", "", "", "")):
    rows = (f"{number},{2000 + number},1,{at + 1},{name},{statuses[at]}\n" for at, name in enumerate(NAMES))
    return "期,年度,クラス,順位,氏名,状態\n" + "".join(rows)


def won(number):
    return f"期,期間,先手,後手,勝者\n第{number}期,1,{NAMES[0]},{NAMES[1]},{NAMES[0]}\n"


def titles(code):
    return sorted(honours.listed().filter(code=code).values_list("term_number", "name"))


def correct(officer, number, leg, seeds, result):
    game = terms.players(terms.find(number))[seeds[0] - 1].id, leg, seeds[1]
    changes = correcting.preview(officer, game, result)
    correcting.correct(officer, game, result, "誤り", fingerprint(changes))
    return changes


@needs_shared
@pytest.mark.parametrize(("case", "plan"), [("league-plan-a-swap", "A"), ("league-plan-b-churn", "B")])
def test_an_imported_term_gives_its_tables_and_the_next_draft(club, case, plan):
    folder = SHARED / "cases" / case
    expected = json.loads((folder / "expected.json").read_bytes())
    seats, games = ((folder / f"{name}.csv").read_text().splitlines() for name in ("roster", "results"))
    rows = [line.split(",") for line in seats[1:]]
    sheets = {
        "league-rosters": [f"term,year,plan,{seats[0]}", *(f"7,2020,{plan},{line}" for line in seats[1:])],
        "league-results": [f"term,{games[0]}", *(f"7,{line}" for line in games[1:])],
    }

    def work(officer):
        for kind, lines in sheets.items():
            assert imported(kind, "\n".join(lines)).added > 0
            assert imported(kind, "\n".join(lines)).added == 0
        assert expected["standings"] == [
            {
                "class": table.number,
                "place": line.place,
                "name": line.entrant.name,
                "points": line.points,
                "carry": line.carry,
            }
            for table, *_ in tables.divisions(terms.find(7))
            for line in table.by_place()
        ]
        assert titles(MEIJIN) == [(7, expected["standings"][0]["name"])]
        coming = opening.open_term(officer, 8, opening.possible_years()[0], "A", 0)
        for _, _, name, status, enters in rows:
            is_barred = bool(pasts.eligibility_of(members.named(name), coming).bars)
            assert is_barred == (status == "sanctioned")
            if enters != "no" and not is_barred:
                entries.add(coming, members.named(name), officer)
        assert [[seat.name for seat in each] for each in rosters.roster(coming).classes] == expected["next"]

    in_a_league(club, [row[2] for row in rows], work)


def test_earlier_titles_count_for_the_lifetime_title_which_a_correction_annuls(club):
    def work(officer):
        imported("league-rosters", roster(3))
        assert titles(MEIJIN) == []
        imported("league-results", won(3))
        earlier = f"期,氏名\n1,{NAMES[0]}\n2,{NAMES[0]}\n3,{NAMES[0]}\n"
        assert imported("league-meijin", earlier, is_preview=True).added == 2
        assert titles(LIFETIME) == []
        imported("league-meijin", earlier)
        assert titles(LIFETIME) == [(3, NAMES[0])]
        changes = correct(officer, 3, 1, (1, 2), "white")
        assert [each.name for each in changes if getattr(each.before, "code", "") == LIFETIME] == [NAMES[0]]
        assert (titles(LIFETIME), titles(MEIJIN)[-1]) == ([], (3, NAMES[1]))
        assert LIFETIME in {each.code for each in honours.annulled(terms.find(3))}
        assert imported("league-results", won(3)).added == 0
        for number in (1, 2):
            seen = fingerprint(earlier_meijin.preview(officer, number, NAMES[1]))
            earlier_meijin.correct(officer, number, NAMES[1], "誤り", seen)
        assert titles(LIFETIME) == [(3, NAMES[1])]

    in_a_league(club, NAMES, work)


def test_a_sheet_that_contradicts_the_record_is_refused_whole(club):
    def work(officer):
        imported("league-rosters", roster(3))
        imported("league-results", won(3))
        for kind, sheet, row, code in (
            ("league-rosters", roster(3, ("", "休場", "", "")), 2, "sheet_term_differs"),
            ("league-rosters", roster(4).replace("2004", "2002"), 2, "sheet_term_misplaced"),
            ("league-rosters", roster(4).replace("2004", "2190"), 2, "sheet_term_not_past"),
            ("league-rosters", roster(4).replace("丁", "戊"), 5, "sheet_name_unknown_near"),
            ("league-results", won(4), 2, "sheet_term_unknown"),
            ("league-results", won(3)[:-2] + "乙", 2, "sheet_counted_differs"),
            ("league-meijin", f"期,氏名\n1,{NAMES[1]}\n3,{NAMES[1]}", 3, "sheet_term_differs"),
        ):
            with pytest.raises(SheetError) as refused:
                imported(kind, sheet)
            assert [(each.row, each.ruling.code) for each in refused.value.faults] == [(row, code)]
        assert (terms.listed().count(), titles(MEIJIN)) == (1, [(3, NAMES[0])])

    in_a_league(club, NAMES, work)


@pytest.mark.parametrize("seed", range(2))
def test_any_corrections_give_the_tables_of_the_sheets_and_an_export_that_imports_alike(club, seed, tmp_path):
    chance, kinds = random.Random(seed), [name for name in KINDS if name.startswith("league-")]

    def state():
        found = [[each.table for each in tables.divisions(term)] for term in terms.listed()]
        return found, sorted(honours.listed().values_list("term_number", "name", "code"))

    def exported():
        return {kind: as_csv(KINDS[kind].export(["ja", "en"][seed])) for kind in kinds}

    def work(officer):
        with undone():
            for number in (1, 2, 3):
                imported("league-rosters", roster(number, ("", "", "", chance.choice(["", "休場", "処置"]))))
                imported("league-results", won(number))
            imported("league-accounts", "期,日付,種別,金額,摘要\n" + '1,2001/8/1,支出,"1,200円",=切手\n' * 2)
            for _ in range(15):
                leg, *seeds = chance.choice(meetings(4, chance.choice((1, 2))))
                try:
                    correct(
                        officer,
                        chance.randint(1, 3),
                        leg,
                        seeds,
                        chance.choice(["black", "white", "unfinished"]),
                    )
                except Refused as refused:
                    assert refused.ruling.code in ("result_unchanged", "league_game_sanctioned")
                assert list(rehonouring.faults()) == []
            before, sheets = state(), exported()
        for kind in kinds:
            imported(kind, sheets[kind])
        assert (state(), exported()) == (before, sheets)
        for kind in kinds[:2]:
            header, *rows = sheets[kind].splitlines()
            (tmp_path / kind).write_bytes(
                b"\n".join([header, *(row for row in rows if row.startswith(b"3,"))])
            )
        assert league_year(tmp_path / kinds[0], tmp_path / kinds[1], "A").tables == before[0][0]

    in_a_league(club, NAMES, work)
