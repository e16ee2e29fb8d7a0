"""A record's main line as CSA, version 3.0."""

from collections.abc import Iterator

from kiin.games.protocol import SIDES, opponent
from kiin.games.shogi.position import ShogiPosition
from kiin.records.shogi.csa_headers import csa_header
from kiin.records.shogi.csa_position import write_csa_position
from kiin.records.shogi.csa_reader import NEXT_STATEMENT
from kiin.records.shogi.move_text import moved_kind
from kiin.records.shogi.names import CSA_NAMES, CSA_SIGNS, EVEN_SEATS, SQUARE_DIGITS
from kiin.records.shogi.record import ASIDE
from kiin.records.shogi.replay import PlayedBranch, PlayedRecord
from kiin.records.shogi.text_lines import join_lines
from kiin.referee.clock import SECOND


def write_csa(games: list[PlayedRecord]) -> str:
    return "'CSA encoding=UTF-8\nV3.0\n" + "/\n".join(join_lines(list(_game(played))) for played in games)


def _game(played: PlayedRecord) -> Iterator[str]:
    record, main = played.record, played.branches[0]
    for side in SIDES:
        if side in record.names:
            yield _one_statement(f"N{CSA_SIGNS[side]}{record.names[side]}")
    for key, value in record.headers:
        yield _one_statement(csa_header(key, value) or f"'{key}：{value}")
    yield from write_csa_position(main.positions[0])
    yield from _after(main, 0, None)
    moves = main.moves
    for count, (position, move) in enumerate(zip(main.positions, moves, strict=False), 1):
        yield _csa_move(position, move)
        yield from _after(main, count, main.branch.steps[count - 1].spent)
    if end := main.branch.end:
        if end.ending.csa:
            yield "%" + end.ending.csa.format(loser=CSA_SIGNS[opponent(main.last_turn)])
        yield from _after(main, len(moves) + 1, end.spent if end.ending.csa else None)
        if end.summary or not end.ending.csa:
            yield f"'{end.summary or end.ending.told(main.last_turn, EVEN_SEATS)}"


def _csa_move(position: ShogiPosition, move: str) -> str:
    kind = ("+" if move.endswith("+") else "") + moved_kind(position, move)
    origin = SQUARE_DIGITS.get(move[:2], "00")
    return f"{CSA_SIGNS[position.turn]}{origin}{SQUARE_DIGITS[move[2:4]]}{CSA_NAMES[kind]}"


def _after(main: PlayedBranch, count: int, spent: int | None) -> Iterator[str]:
    if spent is not None:
        seconds, rest = divmod(spent, SECOND)
        yield f"T{seconds}.{rest:03}" if rest else f"T{seconds}"
    for remark in main.branch.remarks.get(count, ()):
        yield f"'{remark.text}" if remark.kind == ASIDE else f"'{remark.kind}{remark.text}"


def _one_statement(text: str) -> str:
    """A comma that would start another statement is made full-width."""
    return NEXT_STATEMENT.sub("，", text)
