"""A shogi position, with the line of play that led to it."""

import re
from typing import Final, NamedTuple

from rsshogi.core import Board, Move, Square

from kiin.games.protocol import (
    BLACK,
    WHITE,
    IllegalMove,
    ImpossiblePosition,
    Layout,
    Side,
    UnreadableMove,
    opponent,
)
from kiin.games.shogi.faults import board_move_fault, drop_fault
from kiin.games.shogi.pieces import FILES, RANKS, owner, parse_board, parse_hands, parse_rank, write_sfen
from kiin.games.shogi.start import START_SFEN, check_pieces_for_play, standard_sfen

CHECKMATE: Final = "checkmate"
NO_LEGAL_MOVE: Final = "no_legal_move"
REPETITION: Final = "repetition"
PERPETUAL_CHECK: Final[dict[Side, str]] = {BLACK: "black_kept_checking", WHITE: "white_kept_checking"}

_USI = re.compile(r"([1-9][a-i])(?!\1)[1-9][a-i]\+?|[RBGSNLP]\*[1-9][a-i]")
_LAYOUT = Layout("shogi", tuple(FILES), tuple(RANKS), ("7c", "4c", "7f", "4f"))


class _Visits(NamedTuple):
    times: int
    first: int  # the move number


class ShogiPosition:
    """Immutable. It holds text and no rsshogi board, which aborts the process if it meets a second thread.

    `checks` is how many checks in a row the side that has just moved has given.
    """

    __slots__ = (
        "_earliest",
        "_key",
        "_visits",
        "checks",
        "is_stuck",
        "last_move",
        "number",
        "previous",
        "sfen",
    )

    def __init__(self, board: Board, previous: "ShogiPosition | None", last_move: str | None) -> None:
        self.sfen = board.to_sfen()
        self.previous = previous
        self.last_move = last_move
        self.number: int = board.game_ply
        self.is_stuck = board.is_mated()
        self._key = self.sfen.rpartition(" ")[0]
        same_side = previous and previous.previous
        self.checks: int = (same_side.checks if same_side else 0) + 1 if board.is_in_check() else 0
        # Shared by every line from one start, this spares nearly all positions a search of their past.
        self._earliest: dict[str, int] = previous._earliest if previous else {}
        earliest = self._earliest.setdefault(self._key, self.number)
        if earliest > self.number:
            self._earliest[self._key] = self.number
        self._visits: _Visits | None = self._find_visits(earliest) if earliest < self.number else None

    @classmethod
    def composed(cls, sfen: str) -> "ShogiPosition":
        """As a record may hold it, perhaps with no king or two pawns on a file. Raises ImpossiblePosition."""
        position = cls(Board(standard_sfen(sfen)), None, None)
        waiting = opponent(position.turn)
        if Board(write_sfen(position.pieces(), {}, waiting)).is_in_check():
            raise ImpossiblePosition("king_can_be_taken", side=waiting)
        return position

    @classmethod
    def start(cls, sfen: str = START_SFEN) -> "ShogiPosition":
        """A position that a game may begin from. Raises ImpossiblePosition."""
        position = cls.composed(sfen)
        check_pieces_for_play(position.pieces())
        if not position.legal_moves():
            raise ImpossiblePosition("over_at_start", side=position.turn)
        return position

    @property
    def turn(self) -> Side:
        return BLACK if " b " in self._key else WHITE

    @property
    def is_check(self) -> bool:
        return self.checks > 0

    def parse_move(self, text: str) -> str:
        move = text.strip().lower()
        if move[1:2] == "*":
            move = move.capitalize()
        if not _USI.fullmatch(move):
            raise UnreadableMove("not_a_move", text)
        return move

    def play(self, move: str) -> "ShogiPosition":
        if not _USI.fullmatch(move):
            raise UnreadableMove("not_a_move", move)
        board, parsed = Board(self.sfen), Move.from_usi(move)
        if not board.is_legal_move(parsed):
            del board  # the error may end up on another thread, with this frame in its traceback
            raise IllegalMove(self._fault(move), move)
        board.apply_move(parsed)
        return ShogiPosition(board, self, move)

    def legal_moves(self) -> list[str]:
        return [move.to_usi() for move in Board(self.sfen).legal_moves()]

    def origins(self, target: str) -> list[str]:
        """Where the side to move has pieces that can reach a square, whether or not that would be legal."""
        board, found = Board(self.sfen), []
        attackers = board.attackers_to_color_current(board.turn, Square.from_usi(target))
        while (square := attackers.pop_lsb()) is not None:
            found.append(square.to_usi())
        return found

    def facts(self) -> tuple[str, ...]:
        if self.is_stuck:
            return (CHECKMATE if self.checks else NO_LEGAL_MOVE,)
        if self._visits is None or self._visits.times < 4 or self.previous is None:
            return ()
        moves_each = (self.number - self._visits.first) // 2
        checkers = [each for each in (self, self.previous) if each.checks >= moves_each]
        return (REPETITION, *(PERPETUAL_CHECK[opponent(each.turn)] for each in checkers))

    def layout(self) -> Layout:
        return _LAYOUT

    def pieces(self) -> dict[str, str]:
        return parse_board(self._key.partition(" ")[0])

    def piece_at(self, square: str) -> str:
        """The piece there, or "" for none."""
        rows = self._key.partition(" ")[0].split("/")
        return parse_rank(rows[RANKS.index(square[1])])[FILES.index(square[0])]

    def captures(self, side: Side) -> dict[str, int]:
        """The side's hand, by kinds in capitals."""
        held = parse_hands(self._key.rpartition(" ")[2])
        return {piece.upper(): count for piece, count in held.items() if owner(piece) == side}

    def _find_visits(self, earliest: int) -> _Visits | None:
        before = self.previous
        while before and before.number >= earliest:
            if before._key == self._key:
                times, first = before._visits or (1, before.number)
                return _Visits(times + 1, first)
            before = before.previous
        return None

    def _fault(self, move: str) -> str:
        if move[1] != "*":
            return board_move_fault(self.pieces(), self.turn, move, self.origins(move[2:4]))
        # A pawn may both block a check and mate, which only another piece's drop there can tell.
        hand = {"G" if self.turn == BLACK else "g": 1}
        with_gold = Board(write_sfen(self.pieces(), hand, self.turn)).is_legal_move(
            Move.from_usi(f"G{move[1:]}")
        )
        return drop_fault(self.pieces(), self.captures(self.turn), self.turn, move, not with_gold)


def perft(position: ShogiPosition, depth: int) -> int:
    """The number of lines of legal play of this length."""
    return _count_lines(Board(position.sfen), depth) if depth else 1


def _count_lines(board: Board, depth: int) -> int:
    moves = board.legal_moves()
    if depth == 1:
        return len(moves)
    lines = 0
    for move in moves:
        board.apply_move(move)
        lines += _count_lines(board, depth - 1)
        board.pop()
    return lines
