"""A chu shogi record as KIF, in lishogi's layout."""

from typing import Final

from kiin.games.chushogi.moves import route_of
from kiin.games.chushogi.pieces import LETTERS
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.squares import NAMES
from kiin.games.chushogi.start import START_SFEN
from kiin.games.protocol import Side
from kiin.records.chushogi.kif_head import HANDICAP_HEADER, write_diagram
from kiin.records.chushogi.meaning import last_landing
from kiin.records.chushogi.names import GAME_NAME, KIF_NAMES, kif_square
from kiin.records.shogi.kif_writer import KifStyle
from kiin.records.shogi.names import EVEN_SEATS, HANDICAP_SEATS
from kiin.records.shogi.replay import PlayedRecord


def _has_handicap(played: PlayedRecord[ChuPosition]) -> bool:
    return HANDICAP_HEADER in dict(played.record.headers)


def _seats(played: PlayedRecord[ChuPosition]) -> dict[Side, str]:
    return HANDICAP_SEATS if _has_handicap(played) else EVEN_SEATS


def _start(played: PlayedRecord[ChuPosition]) -> list[str]:
    """A handicap's name does not say how White set up, so it has a diagram too."""
    start = played.branches[0].positions[0]
    if start.sfen == START_SFEN and not _has_handicap(played):
        return [f"{HANDICAP_HEADER}：{GAME_NAME}"]
    return write_diagram(start, _seats(played))


def _rows(position: ChuPosition, move: str) -> list[str]:
    origin, via, target, promotes, *_ = route_of(move)
    name = KIF_NAMES[LETTERS[position.board[origin]].upper()]
    is_recapture = via is None and target == last_landing(position)
    square = "仝" if is_recapture else _square(target if via is None else via)
    step = f"{square}{name}{'成' if promotes else ''} （←{_square(origin)}）"
    if via is None:
        return [f"   {step} "]
    note = "" if target != origin else "（居食い）" if position.board[via] else "(じっと)"
    return [f"一歩目 {step}", f"二歩目 {_square(target)}{name}{note} （←{_square(via)}） "]


def _square(square: int) -> str:
    return kif_square(NAMES[square])


STYLE: Final = KifStyle(_seats, _start, _rows)
