"""Each short cut in reading and replaying gives what the general way gives, faults and all."""

import re

import pytest

from kiin.files.record_verdict import judged
from kiin.games.protocol import MoveError
from kiin.games.shogi.position import ShogiPosition
from kiin.presentation.record_json import check_json
from kiin.records.protocol import Fault
from kiin.records.sgf.reader import read_sgf
from kiin.records.shogi import builder, csa_reader
from kiin.records.shogi.formats import replays
from kiin.records.shogi.kif_head import Head
from kiin.records.shogi.kif_reader import KifReader
from kiin.records.shogi.move_text import intended_move
from kiin.records.shogi.replay import Replayer
from kiin.records.shogi.usi import read_usi
from kiin.records.shogi.written import parse_written
from tests.support.damaged_records import damaged_texts
from tests.support.shogi_records import READERS, fault_of, read


def position_by_position(start, steps):
    positions = [start]
    try:
        for step in steps:
            positions.append(positions[-1].play(intended_move(positions[-1], step.written, is_record=True)))
    except MoveError as error:
        return positions, error
    return positions, None


def row_by_row(text):
    yield KifReader(Head(), parse_written).read(text)


GENERAL_READERS = {"kif": row_by_row, "ki2": row_by_row, "csa": csa_reader.read_csa, "usi": read_usi}
GENERAL_REPLAY = Replayer("shogi", ShogiPosition.composed, position_by_position).replay


def all_of(game):
    if isinstance(game, Fault):
        return game
    reports = [check_json("a", judged(game, rules), "en") for rules in ("standard", "postal")]
    lines = [(each.moves, each.illegal, [at.sfen for at in each.positions]) for each in game.record.branches]
    return reports, game.record.record, lines


@pytest.mark.parametrize("kind", GENERAL_READERS)
def test_a_damaged_shogi_record_reads_the_same_without_the_short_cuts(kind, monkeypatch):
    texts = list(damaged_texts(kind, 20))
    quick = [list(READERS[kind].read(text)) for text in texts]
    monkeypatch.setattr(csa_reader, "_USUAL_MOVE", re.compile("(?!)"))
    for text, games in zip(texts, quick, strict=True):
        general = replays(GENERAL_READERS[kind], GENERAL_REPLAY, text)
        assert list(map(all_of, games)) == list(map(all_of, general)), text

    games = [game for each in quick for game in each]
    assert {"not_a_move", "cannot_reach"} <= {fault[0] for fault in map(fault_of, games) if fault}
    verdicts = [judged(game, None).verdict for game in games if not isinstance(game, Fault)]
    assert {"checkmated", "repetition_drawn", "perpetual_check"} <= {each.code for each in verdicts if each}


def test_the_limit_on_all_the_moves_holds_for_usual_rows(monkeypatch):
    monkeypatch.setattr(builder, "MAX_MOVES", 30)
    moves = ("３八飛(28)", "７二飛(82)", "２八飛(38)", "８二飛(72)")
    text = "".join(f"{at + 1:4} {moves[at % 4]}\n" for at in range(40))
    assert fault_of(read(text)) == ("too_many_moves", 31)


def test_a_go_move_is_judged_the_same_alone_in_its_node_or_not():
    faults = set()
    for text in damaged_texts("sgf", 150):
        if re.fullmatch(r"\(;(\w+\[\w+\])+\s*(;[BW]\[\w*\]\s*)+\)", text):
            alone, named = (list(read_sgf(each)) for each in (text, re.sub(r";(?=[BW]\[)", ";N[]", text)))
            assert [check_json("a", game, "en") for game in alone] == [
                check_json("a", game, "en") for game in named
            ]
            faults.add(fault_of(alone[0]))
    assert {"occupied", "not_a_point"} <= {fault[0] for fault in faults if fault}
