import random

import pytest

from kiin.files.record_verdict import judged
from kiin.games.shogi.start import HANDICAPS, handicap_sfen
from kiin.presentation.record_faults import word_fault
from kiin.records.protocol import Fault
from kiin.records.shogi import endings
from kiin.records.shogi.record import End
from kiin.records.shogi.targets import TARGETS
from tests.support.shogi_records import (
    GAME,
    PROBLEM,
    READERS,
    ending_of,
    fault_of,
    held,
    moves_of,
    read,
    written,
)

KINDS = ["kifu", "ki2u", "csa", "usi"]
TWO_PAWNS = "position sfen 4k4/9/9/9/9/9/4P4/9/4K4 b P 1 moves P*5e"


@pytest.mark.parametrize("kind", KINDS)
def test_games_problems_and_handicaps_survive_a_round_trip(kind):
    games = [read(GAME), read(PROBLEM), read(PROBLEM.replace("▲５二金", "手数＝41\n後手番\n△４一玉"))]
    games += [read(f"sfen {handicap_sfen(name)}", "usi") for name in HANDICAPS]
    assert [held(read(written(game, kind), kind), kind) for game in games] == [
        held(game, kind) for game in games
    ]


@pytest.mark.parametrize("kind", ["kifu", "ki2u", "csa"])
@pytest.mark.parametrize("ending", [each for each in endings.ENDINGS if each.kif and each.csa])
def test_an_ending_survives_a_round_trip(ending, kind):
    game = read("▲７六歩")
    game.record.branches[0].branch.end = End(ending)
    back = ending_of(read(written(game, kind), kind))
    assert back == ending


@pytest.mark.parametrize("kind", KINDS)
def test_a_foul_that_ends_a_game_is_written_again(kind):
    back = read(written(read(TWO_PAWNS, "usi"), kind), kind)
    assert (moves_of(back), fault_of(back)[0]) == (["P*5e"], "two_pawns")


def test_a_game_that_goes_on_after_an_illegal_move_is_not_written():
    assert TARGETS["kifu"].write([read(f"{TWO_PAWNS} 5a5b", "usi")]) == (
        None,
        (Fault("moves_after_illegal"),),
    )


@pytest.mark.parametrize(
    ("kind", "lost"),
    [
        ("kifu", ""),
        ("ki2u", "lost_times"),
        ("csa", "lost_variations bookmarks_as_comments"),
        ("usi", "lost_headers lost_comments lost_ending lost_times lost_variations"),
    ],
)
def test_a_conversion_names_what_it_drops(kind, lost):
    assert [loss.code for loss in TARGETS[kind].write([read(GAME)]).losses] == lost.split()


def test_a_name_cannot_add_a_move():
    game = read("先手：山田,+2726FU\x85-3334FU\n▲７六歩")
    assert moves_of(read(written(game, "csa"), "csa")) == ["7g7f"]


def mangled(text, chance):
    lines = text.split("\n")
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(lines))
        line, cut = lines[at], chance.randint(0, len(lines[at]))
        stray = chance.choice([*text, *"0123456789１９一九²٣+-*/|:：,'%#&()▲△同成打右v \0\x1b"])
        lines[at : at + 1] = chance.choice(
            [
                [""],
                [line, chance.choice(lines)],
                [line[:cut], line[cut:]],
                [line[:cut] + line[cut + 1 :]],
                [line[:cut] + stray + line[cut:]],
                [line[:cut] + stray + line[cut + 1 :]],
            ]
        )
    return "\n".join(lines)


@pytest.mark.parametrize("kind", KINDS)
def test_a_mangled_record_is_a_named_fault_or_a_game_that_can_be_written_again(kind):
    chance = random.Random(kind)
    sources = [written(read(text), kind) for text in (GAME, PROBLEM)]
    for _ in range(500):
        text = mangled(chance.choice(sources), chance)
        outcomes = list(READERS[kind].read(text))
        assert outcomes, text
        for game in outcomes:
            faults = [game] if isinstance(game, Fault) else [game.illegal, *judged(game, "postal").notes]
            for fault in filter(None, faults):
                assert fault.code == "played_on" or 1 <= fault.line <= text.count("\n") + 1, text
                assert word_fault(fault, "en") != word_fault(fault, "ja"), text
            target = chance.choice(KINDS)
            if not isinstance(game, Fault) and (again := written(game, target)):
                assert moves_of(read(again, target)) == moves_of(game), (text, target)
