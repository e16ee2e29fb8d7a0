from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from kiin.catalogue.editions import GO_EDITIONS
from kiin.files.rating import rate_sheets
from kiin.files.sheets.faults import SheetError
from kiin.files.sheets.writer import as_csv
from kiin.rulings import Refused
from kiin.services import clock, notices
from kiin.services.importing.registry import KINDS
from kiin.services.ratings import checking, corrections, ledger, ranking, revising, standings
from kiin.services.ratings.corrections import Restarted, Voided
from kiin.storage.models import Result, Standing
from tests.support.ledger import RESULTS_HEADER, correct, entered, imported, member, numbers, ratings, won
from tests.support.program import Game


def begun(one, other):
    """A rated game that has gone far enough to count."""
    game = Game(one, other, rated=True, clock="jikkuri")
    game.play("Q16", "D4")
    return game


def test_a_correction_does_what_its_preview_showed_and_tells_those_concerned(officer, trio):
    a, b, c = trio
    imported("go-results", RESULTS_HEADER + won("2020-01-05", a, b) + won("2020-01-05", a, c) * 2)
    before, correction = ratings(a, b, c), entered(numbers(a)[0], "2020-01-05", a, b, "white")
    shown = {each.name: each[2:] for each in corrections.preview(correction) if each.what == "Rating"}
    correct(officer, correction)
    assert shown == dict(zip(trio, zip(before, ratings(a, b, c), strict=True), strict=True))
    told = [[notice.ruling.code for notice in notices.all_of(member(name))] for name in (b, c)]
    assert told == [["go_result_corrected"], ["rating_moved_by_correction"]]


def test_the_old_sheets_do_not_bring_back_what_was_corrected(officer, trio):
    a, b, _ = trio
    imported("go-results", sheet := RESULTS_HEADER + won("2020-01-05", a, b))
    correct(officer, Voided(*numbers(a)))
    correct(officer, Restarted(member(a), "9級"))
    assert imported("go-results", sheet).added == imported("members", f"name,rank\n{a},10級\n").added == 0
    assert ratings(a, b) == [2200, 2100]


def test_a_confirmation_that_comes_twice_adds_one_result(officer, trio):
    a, b, _ = trio
    arguments = (
        member(officer.name),
        entered(None, "2020-01-05", a, b),
        "Forgotten",
        ledger.revisions_so_far(),
    )
    corrections.apply(*arguments)
    with pytest.raises(Refused, match="ledger_moved"):
        corrections.apply(*arguments)
    assert ratings(a) == [2112]


def test_the_ranking_of_a_past_day_has_the_results_up_to_its_end(trio):
    a, b, _ = trio
    imported("go-results", RESULTS_HEADER + won("2020-01-05", a, b) + won("2020-01-06", a, b))
    [row] = [row for row in ranking.table(date(2020, 1, 5)) if row.name == a]
    assert (row.rating, row.wins) == (2112, 1)


def test_a_game_gains_by_the_ratings_at_its_start_as_they_are_now_known(club, officer, trio, monkeypatch):
    one, other = club.member(2100), club.member(2100)
    game = begun(one, other)
    correct(officer, Restarted(member(other.name), 2200))
    correct(officer, entered(None, clock.today(), one.name, trio[0]))
    game.do(other, "resign")
    # The check forgets old steps after each result, and must keep the one that the game began at.
    monkeypatch.setattr(checking, "_RESULTS_AT_ONCE", 1)
    assert (one.rating, other.rating, list(checking.faults())) == (2100 + 12 + 15, 2200 - 15, [])


def test_an_export_says_when_a_game_overlapped_others_and_imports_to_the_same_ratings(club, officer, trio):
    one, other = club.member(2100), club.member(2100)
    correct(officer, entered(None, clock.today(), one.name, trio[0]))
    game = begun(one, other)
    for player in (one, other, one, one):
        correct(
            officer, entered(None, clock.today(), player.name, trio[1], "black" if player is one else "white")
        )
    game.do(one, "resign")
    names = [one.name, other.name, *trio[:2]]
    header, *rows = as_csv(KINDS["go-results"].export("ja")).decode("utf-8-sig").splitlines()
    cells = [row.split(",") for row in rows if row.split(",")[1] in names]
    assert [each[6] for each in cells] == ["", "", "", "", "", "4"]

    def copied(width):
        twins = {name: club.unused_name() for name in names}
        imported("members", "name,rank\n" + "".join(f"{name},10級\n" for name in twins.values()))
        sheet = [[twins.get(cell, cell) for cell in each[:width]] for each in (header.split(","), *cells)]
        text = "\n".join(map(",".join, sheet))
        assert imported("go-results", text, preview=True) == imported("go-results", text)
        return ratings(*twins.values())

    assert copied(8) == ratings(*names) != copied(6)
    assert list(checking.faults()) == []


def test_a_result_keeps_the_edition_that_its_sheet_names(trio, monkeypatch):
    a, b, _ = trio
    second = replace(GO_EDITIONS.first, number=2, base_gain=24)
    monkeypatch.setattr(GO_EDITIONS, "dated", (*GO_EDITIONS.dated, (date(2001, 2, 3), second)))
    row = f"{RESULTS_HEADER.strip()},edition\n{won('2001-02-03', a, b).strip()}"
    with pytest.raises(SheetError) as refused:
        imported("go-results", f"{row},3")
    assert [fault.ruling.code for fault in refused.value.faults] == ["sheet_no_such_edition"]
    assert (a, "Rating", 2100, 2124) in imported("go-results", f"{row},", preview=True).changes
    imported("go-results", f"{row},1")
    assert ratings(a, b) == [2112, 2088]
    assert f"{a},{b},0,6.5,{a},,1" in as_csv(KINDS["go-results"].export("en")).decode()


@pytest.mark.parametrize(
    ("days_ahead", "stones", "code"), [(1, 4, "sheet_no_such_edition"), (0, 5, "stones_not_offered")]
)
def test_a_sheet_names_no_edition_that_may_be_withdrawn_or_that_forbids_its_handicap(
    trio, monkeypatch, days_ahead, stones, code
):
    a, b, _ = trio
    second = clock.today() + timedelta(days_ahead), replace(GO_EDITIONS.first, number=2, most_stones=4)
    monkeypatch.setattr(GO_EDITIONS, "dated", (*GO_EDITIONS.dated, second))
    sheet = f"{RESULTS_HEADER.strip()},edition\n2020-01-05,{a},{b},{stones},0,{a},2"
    with pytest.raises(SheetError) as refused:
        imported("go-results", sheet, preview=True)
    assert [fault.ruling.code for fault in refused.value.faults] == [code]


def test_a_game_begun_under_an_earlier_edition_keeps_the_handicap_that_it_allowed(trio, monkeypatch):
    a, b, _ = trio
    second = date(2020, 1, 5), replace(GO_EDITIONS.first, number=2, most_stones=4)
    monkeypatch.setattr(GO_EDITIONS, "dated", (*GO_EDITIONS.dated, second))
    sheet = f"{RESULTS_HEADER.strip()},edition\n2020-01-05,{a},{b},9,0,{a},"
    imported("go-results", f"{sheet}1", preview=True)
    with pytest.raises(SheetError):
        imported("go-results", sheet, preview=True)


def test_a_correction_reads_no_result_from_before_its_day(officer, trio):
    a, b, c = trio
    imported("go-results", RESULTS_HEADER + won("2020-01-05", a, b) + won("2020-03-01", a, c))
    first, second = numbers(a)
    read = ledger.Ledger(Voided(second).first_day()).results
    assert (first in read, second in read) == (False, True)
    correct(officer, Voided(second))
    assert (ratings(a, b, c), list(checking.faults())) == ([2112, 2088, 2100], [])


def test_a_game_that_ends_during_an_import_counts_after_it(club, trio, monkeypatch):
    one, other = club.member(2100), club.member(2100)
    game, differing = begun(one, other), standings.differing

    def while_others_go_on(replay):
        game.do(other, "resign")
        club.member(1800)
        return differing(replay)

    with monkeypatch.context() as patch:
        patch.setattr(standings, "differing", while_others_go_on)
        imported("go-results", RESULTS_HEADER + won("2020-01-05", one.name, trio[0]))
    assert (one.rating, other.rating, list(checking.faults())) == (2112 + 12, 2088, [])


def test_verify_finds_a_rating_that_the_results_do_not_give(club, trio):
    club.change(lambda: Standing.objects.filter(member__name=trio[0]).update(rating=2101))
    found = [fault.facts["name"] for fault in checking.faults()]
    revising.rebuild()
    assert (found, ratings(trio[0])) == ([trio[0]], [2100])


_GAMES = st.tuples(st.integers(0, 3), st.permutations(range(3)), st.sampled_from(["black", "white"]))
_ACTS = st.tuples(
    st.sampled_from(["import", "add", "correct", "void", "rank", "play"]), _GAMES, st.integers(0, 99)
)


@settings(
    max_examples=8, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.lists(_ACTS, min_size=6, max_size=12))
def test_any_results_and_corrections_equal_a_rebuild_and_an_export_imports_to_the_same(
    club, officer, tmp_path, acts
):
    players = [club.member(2100) for _ in range(3)]
    names, starts, games = [each.name for each in players], [2100] * 3, []
    for act, (days_ago, (first, second, _), side), pick in acts:
        game = (clock.today() - timedelta(days_ago), names[first], names[second], side)
        known = sorted(number for name in names for number in numbers(name))
        index = pick % len(games) if games else None
        if act == "import":
            games.append(game)
            imported("go-results", sheet_of([game] * (1 + ever_entered(known, game))))
        elif act == "add":
            games.append(game)
            correct(officer, entered(None, *game))
        elif act == "play" and abs(players[first].rating - players[second].rating) < 75:
            played = begun(players[first], players[second])
            ended = played.do(players[first], "resign")
            games.append((clock.today(), ended["black"], ended["white"], ended["winner"]))
        elif act == "correct" and games and games[index] != game:
            games[index] = game
            correct(officer, entered(known[index], *game))
        elif act == "void" and games and games[index]:
            games[index] = None
            correct(officer, Voided(known[index]))
        elif act == "rank" and starts[first] != 2050 + pick:
            starts[first] = 2050 + pick
            correct(officer, Restarted(member(names[first]), starts[first]))

    rows = "".join(f"{name},{start}\n" for name, start in zip(names, starts, strict=True))
    (tmp_path / "members.csv").write_text(f"name,rating\n{rows}", "utf-8")
    (tmp_path / "results.csv").write_text(sheet_of(filter(None, games)), "utf-8")
    rebuilt = rate_sheets(tmp_path / "members.csv", tmp_path / "results.csv").standings()
    assert figures(names) == [(each.rating, each.wins, each.losses) for each in rebuilt]
    assert list(checking.faults()) == []

    copies = {name: club.unused_name() for name in names}
    for kind in ("members", "go-results"):
        table = KINDS[kind].export("ja")
        own = [[copies.get(cell, cell) for cell in row] for row in table.rows if copies.keys() & set(row)]
        imported(kind, as_csv(table._replace(rows=own)))
    assert figures(copies.values()) == figures(names)


def sheet_of(games):
    return RESULTS_HEADER + "".join(
        won(day, black, white, black if side == "black" else white) for day, black, white, side in games
    )


def ever_entered(known, game):
    day, black, white, side = game
    rows = Result.objects.filter(number__in=known, day=day, black__name=black, white__name=white, winner=side)
    return rows.values("number").distinct().count()


def figures(names):
    return [(each.rating, each.wins, each.losses) for each in (member(name).standing for name in names)]
