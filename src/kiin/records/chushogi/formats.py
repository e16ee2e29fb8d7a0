"""Chu shogi's formats, as the catalogue lists them. Which moves are legal depends on the rule set."""

from collections.abc import Iterator
from functools import partial
from typing import Final, cast

from msgspec.structs import replace

from kiin.games.chushogi.lions import Counterstrike
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.squares import SIZE
from kiin.games.chushogi.start import HANDICAPS
from kiin.records.chushogi.kif_head import HANDICAP_HEADER
from kiin.records.chushogi.kif_reader import read_kif
from kiin.records.chushogi.kif_writer import STYLE
from kiin.records.chushogi.move_text import intended_move
from kiin.records.chushogi.names import GAME_NAME, LISHOGI_HANDICAPS
from kiin.records.chushogi.written import ChuWritten, parse_written
from kiin.records.protocol import RecordFormat, Replay
from kiin.records.shogi import formats as shogi
from kiin.records.shogi import targets, tree, written
from kiin.records.shogi.record import ShogiRecord, Step
from kiin.records.shogi.replay import SHOGI, Replayer
from kiin.records.shogi.usi import read_usi
from kiin.records.tree import GameTree

_HANDICAP = "|".join((GAME_NAME, *HANDICAPS[1:], *(f"[{n[0]}２３]{n[1:]}" for n in LISHOGI_HANDICAPS)))
# What a KIF of shogi never has.
KIF_SIGNATURE: Final = shogi.line_starting(
    rf"手合割?\s*+[：:]\s*+(?:{_HANDICAP})|\d[^\r\n(（]{{0,30}}[(（]←|[|｜][^\r\n|｜]*+[|｜]\s?十"
)
TARGETS: Final = {**targets.kif_targets(STYLE), "usi": targets.TARGETS["usi"]}


def kif(rule: Counterstrike) -> RecordFormat:
    return RecordFormat(
        partial(shogi.replays, read_kif, _replayer(rule).replay), shogi.KIF.encodings, KIF_SIGNATURE
    )


def usi(rule: Counterstrike) -> RecordFormat:
    """Each line may be either game."""
    replayer = _replayer(rule)

    def replay(record: ShogiRecord) -> Replay:
        return replayer.replay(record) if _is_chushogi(record.sfen) else SHOGI.replay(record)

    read = partial(
        read_usi, parser_for=lambda sfen: parse_written if _is_chushogi(sfen) else written.parse_written
    )
    return replace(shogi.USI, read=partial(shogi.replays, read, replay))


def grow(game: Replay) -> GameTree:
    return tree.grow(game, lambda played: dict(played.record.headers).get(HANDICAP_HEADER))


def _is_chushogi(sfen: str) -> bool:
    """A rank too few or too many is still nearer to twelve than to nine."""
    return sfen.count("/") + 1 >= SIZE - 1


def _replayer(rule: Counterstrike) -> Replayer[ChuPosition]:
    return Replayer("chushogi", partial(ChuPosition.composed, counterstrike=rule), _play_steps)


def _play_steps(position: ChuPosition, steps: list[Step]) -> Iterator[ChuPosition]:
    for step in steps:
        move = cast(ChuWritten, step.written)
        is_plain = move.usi and not move.side
        position = position.play(move.usi if is_plain else intended_move(position, move, is_record=True))
        yield position
