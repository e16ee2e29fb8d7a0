"""A record as KIF, or as KI2, which differs only in how it lists the moves."""

from collections.abc import Callable, Iterator
from typing import Final, Generic

from msgspec import Struct

from kiin.games.protocol import BLACK, SIDES, WHITE, Side
from kiin.games.shogi.position import ShogiPosition
from kiin.games.shogi.start import EVEN, handicap_of
from kiin.records.shogi.kif_diagram import write_diagram
from kiin.records.shogi.kif_summary import gives_result
from kiin.records.shogi.move_text import is_recapture, moved_kind, write_move
from kiin.records.shogi.names import (
    EVEN_SEATS,
    HANDICAP_NAMES,
    HANDICAP_SEATS,
    PIECE_NAMES,
    SIDE_MARKS,
    SQUARE_DIGITS,
    SQUARE_NAMES,
)
from kiin.records.shogi.record import turn_after
from kiin.records.shogi.replay import P, PlayedBranch, PlayedRecord
from kiin.records.shogi.text_lines import join_lines
from kiin.referee.clock import SECOND

_MOVES_PER_ROW = 6


class KifStyle(Struct, Generic[P]):
    """A game's own parts of the format. `rows` are a move's lines, from just after their number."""

    seats: Callable[[PlayedRecord[P]], dict[Side, str]]
    start: Callable[[PlayedRecord[P]], list[str]]
    rows: Callable[[P, str], list[str]]


def write_kif(played: PlayedRecord, encoding: str = "UTF-8") -> str:
    return write_numbered(STYLE, played, encoding)


def write_numbered(style: KifStyle[P], played: PlayedRecord[P], encoding: str = "UTF-8") -> str:
    forks = {(each.parent, each.branch.depth) for each in played.branches[1:]}
    totals: list[list[dict[Side, int]]] = []

    def rows(index: int, branch: PlayedBranch[P]) -> Iterator[str]:
        before: dict[Side, int] = {BLACK: 0, WHITE: 0}
        if branch.parent is not None:
            before = totals[branch.parent][branch.branch.depth - played.branches[branch.parent].branch.depth]
        totals.append([before])
        yield from _remarks(branch, 0)
        for count, (texts, spent) in enumerate(_entries(style, branch)):
            side = turn_after(branch.positions[0].turn, count)
            before = before | {side: before[side] + (spent or 0) // SECOND}
            totals[index].append(before)
            if texts:
                *earlier, row = (f"{branch.positions[0].number + count:4}{text}" for text in texts)
                yield from earlier
                row += _times(spent, before[side])
                yield f"{row}+" if (index, branch.branch.depth + count) in forks else row.rstrip()
                yield from _remarks(branch, count + 1)

    head = [f"#KIF version=2.0 encoding={encoding}", *_head(style, played), "手数----指手---------消費時間--"]
    return join_lines([*head, *_body(style, played, rows, lambda branch: not _has_word(branch))])


def write_ki2(played: PlayedRecord) -> str:
    return join_lines([*_head(STYLE, played), "", *_body(STYLE, played, _ki2_rows, lambda branch: True)])


def _seats(played: PlayedRecord) -> dict[Side, str]:
    return EVEN_SEATS if handicap_of(played.branches[0].positions[0].sfen) in (EVEN, None) else HANDICAP_SEATS


def _start(played: PlayedRecord) -> list[str]:
    start = played.branches[0].positions[0]
    handicap = handicap_of(start.sfen)
    return [f"手合割：{HANDICAP_NAMES[handicap]}"] if handicap else write_diagram(start, _seats(played))


def _head(style: KifStyle[P], played: PlayedRecord[P]) -> list[str]:
    record, seats = played.record, style.seats(played)
    return [
        *(f"{key}：{value}" for key, value in record.headers),
        *style.start(played),
        *(f"{seats[side]}：{record.names[side]}" for side in SIDES if side in record.names),
    ]


def _body(
    style: KifStyle[P],
    played: PlayedRecord[P],
    rows: Callable[[int, PlayedBranch[P]], Iterator[str]],
    is_ended_by_summary: Callable[[PlayedBranch[P]], bool],
) -> Iterator[str]:
    seats = style.seats(played)
    for index, branch in enumerate(played.branches):
        if index:
            yield from ("", f"変化：{branch.positions[0].number}手")
        yield from rows(index, branch)
        if end := branch.branch.end:
            usual = end.ending.told(branch.last_turn, seats)
            words = end.summary or usual
            if is_ended_by_summary(branch) and not gives_result(words, end.ending, branch.last_turn):
                words = usual
            yield f"まで{branch.positions[0].number - 1 + len(branch.moves)}手で{words}"
            if is_ended_by_summary(branch):
                yield from _remarks(branch, len(branch.moves) + 1)


def _has_word(branch: PlayedBranch[P]) -> bool:
    return bool(branch.branch.end and branch.branch.end.ending.kif)


def _entries(style: KifStyle[P], branch: PlayedBranch[P]) -> Iterator[tuple[list[str], int | None]]:
    for position, move, step in zip(branch.positions, branch.moves, branch.branch.steps, strict=False):
        yield style.rows(position, move), step.spent
    if end := branch.branch.end:
        yield (_one_row(end.ending.kif) if end.ending.kif else []), end.spent


def _one_row(text: str) -> list[str]:
    return [f" {_padded(text, 13)}"]


def _kif_move(position: ShogiPosition, move: str) -> str:
    square = "同　" if is_recapture(position, move) else SQUARE_NAMES[move[2:4]]
    name = square + PIECE_NAMES[moved_kind(position, move)]
    if move[1] == "*":
        return f"{name}打"
    return f"{name}{'成' if move.endswith('+') else ''}({SQUARE_DIGITS[move[:2]]})"


def _times(spent: int | None, total: int) -> str:
    if spent is None:
        return ""
    minutes, seconds = divmod(spent // SECOND, 60)
    return f"({minutes:2}:{seconds:02}/{total // 3600:02}:{total // 60 % 60:02}:{total % 60:02})"


def _ki2_rows(index: int, branch: PlayedBranch) -> Iterator[str]:
    yield from _remarks(branch, 0)
    moves, row = branch.moves, []
    for count, (position, move) in enumerate(zip(branch.positions, moves, strict=False), 1):
        row.append(_padded(SIDE_MARKS[position.turn] + write_move(position, move), 12))
        if len(row) == _MOVES_PER_ROW or count == len(moves) or count in branch.branch.remarks:
            yield "".join(row).rstrip()
            yield from _remarks(branch, count)
            row = []


def _remarks(branch: PlayedBranch[P], count: int) -> list[str]:
    return [remark.kind + remark.text for remark in branch.branch.remarks.get(count, ())]


def _padded(text: str, columns: int) -> str:
    return text + " " * max(1, columns - sum(1 if each.isascii() else 2 for each in text))


STYLE: Final = KifStyle(_seats, _start, lambda position, move: _one_row(_kif_move(position, move)))
