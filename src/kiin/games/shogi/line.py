"""A long line of play, tested on one board. Making a position for each move would cost more than the test."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import overload

from rsshogi.core import Board

from kiin.games.protocol import BLACK, WHITE
from kiin.games.shogi.generator import BOARD_SQUARES, origins_on, parsed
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


class Cursor:
    """Carries one board along a line, and answers as the position there would.

    It must stay on one thread, and so must any error that passes through a frame that holds it.
    """

    __slots__ = ("_board", "_hashes", "_moves", "_start", "last_move", "turn")

    def __init__(self, start: ShogiPosition) -> None:
        self._start, self._board = start, Board(start.sfen)
        self._moves: list[str] = []
        self._hashes = {self._board.zobrist_hash()}
        self.turn, self.last_move = start.turn, start.last_move

    def play(self, move: str) -> None:
        """Raises MoveError."""
        board, known = self._board, parsed(move)
        if not board.is_legal_move(known):
            raise self.position().why_illegal(move)
        board.apply_move(known)
        self._moves.append(move)
        self._hashes.add(board.zobrist_hash())
        self.turn = WHITE if self.turn == BLACK else BLACK
        self.last_move = move

    def allows(self, move: str) -> bool:
        return self._board.is_legal_move(parsed(move))

    def origins(self, target: str, kind: str | None = None) -> list[str]:
        return origins_on(self._board, target, kind)

    def piece_at(self, square: str) -> str:
        return str(self._board.piece_on(BOARD_SQUARES[square]))

    def position(self) -> ShogiPosition:
        """Without its past."""
        return ShogiPosition(self._board, None, self.last_move)

    def line(self) -> Line:
        returns = len(self._moves) + 1 - len(self._hashes)
        is_quiet = returns < REPEATS - 1 and self._start.previous is None
        return Line(self._start, self._moves, self.position(), is_quiet)
