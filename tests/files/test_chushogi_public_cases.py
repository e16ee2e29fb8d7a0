import json

from kiin.catalogue.rule_sets import LINE_COUNTERS
from kiin.files.record_file import read_record_file
from kiin.games.chushogi.position import ChuPosition
from kiin.rulebooks.chushogi.book import RULES
from tests.support.chushogi import after, fault, result
from tests.support.shared import SHARED, needs_shared

pytestmark = needs_shared
FOLDER = SHARED / "records" / "chushogi"
# The folder's own notes overrule these.
OVERRULED = {("C05", "lishogi"), ("C05b", "lishogi"), ("C05c", "lishogi"), ("C06", "federation")}
CODES = {
    **{"playing": None, "bareking": "king_bared", "draw": "kings_alone", "stalemate": "left_no_move"},
    **{"repetition": "repetition_drawn", "perpetualcheck": "repeated_attack"},
}


def cases(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


def reached(case, rules="lishogi"):
    return after(ChuPosition.composed(case["sfen"], RULES[rules].counterstrike), case.get("moves", ()))


def test_the_counts_agree():
    rows, count = cases("perft"), LINE_COUNTERS["chushogi"]
    assert [count(row["sfen"], row["depth"], "lishogi") for row in rows] == [row["nodes"] for row in rows]
    assert count(None, 3, "lishogi") == 52_599


def test_legality_agrees():
    rows = cases("legality")
    assert [not fault(reached(row), row["move"]) for row in rows] == [row["legal"] for row in rows]


def test_outcomes_agree():
    for row in cases("outcomes"):
        winner, code = result(reached(row), "lishogi") or (None, None)
        assert code == CODES[row["result"].lower()], row
        assert winner == {"sente": "black", "gote": "white", None: winner}[row.get("winner")], row


def test_the_comparison_of_the_rule_sets_agrees_except_where_it_is_overruled():
    differing = set()
    for row, rules in ((row, rules) for row in cases("lishogi-vs-federation") for rules in RULES):
        position, stated = reached(row, rules), row[rules].split()[0]
        if row["move"]:
            agrees = (fault(position, row["move"]) is None) == (stated == "legal")
        else:
            agrees = stated == "unregulated" or (result(position, rules) or (None, None))[1] == CODES[stated]
        differing |= set() if agrees else {(row["id"], rules)}
    assert differing == OVERRULED


def test_the_whole_game_and_the_diagram_are_read():
    (game,), expected = read_record_file(str(FOLDER / "game-129-moves.kifu")), cases("game-129-moves")
    assert [position.last_move for position in game.positions[1:]] == expected["moves"]
    assert game.sfen == expected["final_sfen"]
    (study,) = read_record_file(str(FOLDER / "board-diagram.kifu"))
    assert (study.position.pieces()["3e"], len(study.position.pieces())) == ("+o", 12)
