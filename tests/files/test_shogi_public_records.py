import csv
import json

import pytest

from kiin.files.record_convert import convert_record_file
from kiin.files.record_file import read_record_file
from kiin.files.record_verdict import judged
from kiin.records.shogi.move_text import read_move, write_move
from tests.support.shared import needs_shared
from tests.support.shogi_records import PUBLIC, held, moves_of, public_games, read, written

pytestmark = needs_shared

# The list is tsshogi 2.2.0's opinion. It reaches the second and the last of these once the cause is removed.
LISTED_WRONGLY = {
    # It refuses the file, whose handicap is one of the seven-piece ones.
    "kifu-for-js/7mai.ki2u": "3gkg3/1s7/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w -",
    # It drops the first move, which is indented with full-width spaces, and so swaps the sides.
    "scalashogi/kif2.kifu": "ln2l4/1pkss4/p1p2p2p/3p5/4PPB2/PP1PK4/2g2Gp2/4G4/L2rG1P2 w RBS3NL2Ps3p",
    # A misnumbered move in a variation leaves it with a black silver on 3a, which no move put there.
    "kifu-for-js/fork-test.kif": "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P4P1/PP1PPPP1P/1B5R1/LNSGKGSNL w -",
    # It refuses ranks that end in a full stop.
    "scalashogi/csa2.csa": "3+P1G1+R+B/2+N1K4/1+P1+SGG1+L1/2+R6/P2S5/2G+n1+p+p2/7+p1/3+p+p4/5k3 b B2S2N3L10P",
}


def listed():
    with (PUBLIC / "MANIFEST.tsv").open(encoding="utf-8") as file:
        return {row["file"]: row["tsshogi_final_sfen"] for row in csv.DictReader(file, delimiter="\t")}


def game_in(path):
    (game,) = read_record_file(str(path))
    return game


@pytest.fixture(scope="module")
def games():
    return [read(f"position startpos moves {' '.join(moves)}", "usi") for moves in public_games()]


def test_every_record_reaches_its_listed_position():
    reached = {name: game_in(PUBLIC / name) for name in listed()}
    assert [name for name, game in reached.items() if game.illegal] == []
    assert {name: game.sfen.rpartition(" ")[0] for name, game in reached.items()} == listed() | LISTED_WRONGLY


@pytest.mark.parametrize("kind", ["kif", "kifu", "ki2", "csa", "usi"])
def test_every_record_survives_a_round_trip_through_a_file(kind, tmp_path):
    copy = tmp_path / f"copy.{kind}"
    for name in listed():
        data, _, notes = convert_record_file(str(PUBLIC / name), kind)
        copy.write_bytes(data)
        kept = "usi" if any(note.code == "characters_replaced" for note in notes) else kind
        assert held(game_in(copy), kept) == held(game_in(PUBLIC / name), kept), name


def test_the_500_games_are_legal_to_the_end(games):
    assert [game.moves for game in games] == [len(moves) for moves in public_games()]
    assert len(games) == 500


@pytest.mark.parametrize("kind", ["kifu", "ki2u", "csa", "usi"])
def test_every_move_of_the_500_games_reads_back_as_itself(games, kind):
    assert [moves_of(read(written(game, kind), kind)) for game in games] == public_games()


def test_every_move_of_the_500_games_is_clear_enough_for_a_person_to_send(games):
    for game in games:
        pairs = zip(game.positions, moves_of(game), strict=False)
        assert [read_move(position, write_move(position, move)) for position, move in pairs] == moves_of(game)


def test_the_repetition_cases_agree():
    cases = json.loads((PUBLIC / "facts/repetition.json").read_text())
    games = [read(f"sfen {case['sfen']} moves {' '.join(case['moves'])}", "usi") for case in cases]
    results = {"repetition_drawn": "repetition", "perpetual_check": "perpetualCheck"}
    winners = {"black": "sente", "white": "gote", None: None}
    found = [(results[game.verdict.code], winners[game.winner]) for game in (judged(g, None) for g in games)]
    assert found == [(case["result"], case["winner"]) for case in cases]
