"""A long line of play, tested on one board. Making a position for each move would cost more than the test."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import overload

from msgspec import Struct
from rsshogi.core import Board, Move, Square

from kiin.games.protocol import Side, opponent
from kiin.games.shogi.generator import BOARD_SQUARES, PIECES, origins_on, parsed
from kiin.games.shogi.pieces import owner
from kiin.games.shogi.position import REPEATS, ShogiPosition


class Line(Sequence[ShogiPosition]):
    """The first position and the one after each legal move, made when one is first asked for.

    `end` is the last of them without its past. If the line `is_quiet`, no position comes often enough for
    a repetition, so `end` has the last one's facts and the others have none.
    """

    def __init__(self, start: ShogiPosition, moves: list[str], end: ShogiPosition, is_quiet: bool) -> None:
        self._start, self._moves = start, moves
        self.end, self.is_quiet = end, is_quiet

    def __len__(self) -> int:
        return len(self._moves) + 1

    def __iter__(self) -> Iterator[ShogiPosition]:
        return iter(self._positions)

    @overload
    def __getitem__(self, index: int) -> ShogiPosition: ...

    @overload
    def __getitem__(self, index: slice) -> list[ShogiPosition]: ...

    def __getitem__(self, index: int | slice) -> ShogiPosition | list[ShogiPosition]:
        return self._positions[index]

    @cached_property
    def _positions(self) -> list[ShogiPosition]:
        board, positions = Board(self._start.sfen), [self._start]
        for move in self._moves:
            board.apply_move(parsed(move))
            positions.append(ShogiPosition(board, positions[-1], move))
        return positions


class Stated(Struct, frozen=True, gc=False):
    """A move that its text settles, as long as one of `pieces` is on `square`."""

    usi: str
    move: Move
    square: Square
    pieces: frozenset[int]


def stated(usi: str, side: Side | None, kind: str | None) -> Stated | None:
    """`side` and `kind` are those of the piece that moves, where the text names them."""
    if usi[1] == "*":
        return None if side else Stated(usi, parsed(usi), BOARD_SQUARES[usi[2:]], _pieces(None, ""))
    return Stated(usi, parsed(usi), BOARD_SQUARES[usi[:2]], _pieces(side, kind))


@cache
def _pieces(side: Side | None, kind: str | None) -> frozenset[int]:
    return frozenset(
        value
        for value, piece in PIECES.items()
        if side in (None, owner(piece)) and kind in (None, piece.upper())
    )


class Cursor:
    """Carries one board along a line, and answers as the position there would.

    It must stay on one thread, and so must any error that passes through a frame that holds it.
    """

    __slots__ = ("_board", "_hashes", "_moves", "_start")

    def __init__(self, start: ShogiPosition) -> None:
        self._start, self._board = start, Board(start.sfen)
        self._moves: list[str] = []
        self._hashes = {self._board.zobrist_hash()}

    @property
    def turn(self) -> Side:
        return opponent(self._start.turn) if len(self._moves) % 2 else self._start.turn

    @property
    def last_move(self) -> str | None:
        return self._moves[-1] if self._moves else self._start.last_move

    def play(self, moves: Iterable[Stated | None], meaning: Callable[[int], str]) -> None:
        """`meaning` gives the move at an index, where it is not stated or not rightly. Raises MoveError."""
        board, played, hashes = self._board, self._moves, self._hashes
        for each in moves:
            if each and board.piece_on(each.square).value in each.pieces and board.is_legal_move(each.move):
                usi, move = each.usi, each.move
            elif not board.is_legal_move(move := parsed(usi := meaning(len(played)))):
                raise self.position().why_illegal(usi)
            board.apply_move(move)
            played.append(usi)
            hashes.add(board.zobrist_hash())

    def allows(self, move: str) -> bool:
        return self._board.is_legal_move(parsed(move))

    def origins(self, target: str, kind: str | None = None) -> list[str]:
        return origins_on(self._board, target, kind)

    def piece_at(self, square: str) -> str:
        return PIECES[self._board.piece_on(BOARD_SQUARES[square]).value]

    def position(self) -> ShogiPosition:
        """Without its past."""
        return ShogiPosition(self._board, None, self.last_move)

    def line(self) -> Line:
        returns = len(self._moves) + 1 - len(self._hashes)
        is_quiet = returns < REPEATS - 1 and self._start.previous is None
        return Line(self._start, self._moves, self.position(), is_quiet)
