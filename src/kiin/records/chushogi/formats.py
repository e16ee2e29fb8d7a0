"""Chu shogi's formats, as the catalogue lists them. Which moves are legal depends on the rule set."""

import re
from functools import partial
from typing import Final, cast

from msgspec.structs import replace

from kiin.games.chushogi.lions import Counterstrike
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.squares import SIZE
from kiin.games.chushogi.start import HANDICAPS
from kiin.games.protocol import MoveError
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
_HANDICAP_FIELD = re.compile(rf"手合割?\s*+[：:]\s*+(?:{_HANDICAP})")
# What a KIF of shogi never has.
_KIF_SIGNATURE = shogi.line_starting(
    rf"{_HANDICAP_FIELD.pattern}|\d[^\r\n(（]{{0,30}}[(（]←|[|｜][^\r\n|｜]*+[|｜]\s?十"
)
TARGETS: Final = {**targets.kif_targets(STYLE), "usi": targets.TARGETS["usi"]}


def is_kif(text: str) -> bool:
    """The signature is slow to rule out, so the signs that it needs are sought first."""
    has_sign = "←" in text or "|" in text or "｜" in text or _HANDICAP_FIELD.search(text)
    return bool(has_sign and _KIF_SIGNATURE.search(text))


def kif(rule: Counterstrike) -> RecordFormat:
    return RecordFormat(
        partial(shogi.replays, read_kif, _replayer(rule).replay), shogi.KIF.encodings, _KIF_SIGNATURE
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


def _play_steps(position: ChuPosition, steps: list[Step]) -> tuple[list[ChuPosition], MoveError | None]:
    positions = [position]
    try:
        for step in steps:
            move = cast(ChuWritten, step.written)
            is_plain = move.usi and not move.side
            position = position.play(move.usi if is_plain else intended_move(position, move, is_record=True))
            positions.append(position)
    except MoveError as error:
        return positions, error.with_traceback(None)
    return positions, None
