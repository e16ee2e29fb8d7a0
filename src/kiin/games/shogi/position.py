"""A shogi position, with the line of play that led to it."""

import re
from functools import cache, lru_cache
from typing import Final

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
from kiin.games.shogi.pieces import (
    FILES,
    RANKS,
    SQUARES,
    owner,
    parse_board,
    parse_hands,
    parse_rank,
    write_sfen,
)
from kiin.games.shogi.start import START_SFEN, check_pieces_for_play, standard_sfen

CHECKMATE: Final = "checkmate"
NO_LEGAL_MOVE: Final = "no_legal_move"
REPETITION: Final = "repetition"
PERPETUAL_CHECK: Final[dict[Side, str]] = {BLACK: "black_kept_checking", WHITE: "white_kept_checking"}

_USI = re.compile(r"([1-9][a-i])(?!\1)[1-9][a-i]\+?|[RBGSNLP]\*[1-9][a-i]")
_SQUARES = {name: Square.from_usi(name) for name in SQUARES}
_REPEATS = 4
_LAYOUT = Layout("shogi", tuple(FILES), tuple(RANKS), ("7c", "4c", "7f", "4f"))


class ShogiPosition:
    """Immutable. It holds text and no rsshogi board, which aborts the process if it meets a second thread.

    `checks` is how many checks in a row the side that has just moved has given.
    """

    __slots__ = ("_key", "_sightings", "checks", "is_stuck", "last_move", "number", "previous", "sfen")

    def __init__(self, board: Board, previous: "ShogiPosition | None", last_move: str | None) -> None:
        self.sfen = sfen = board.to_sfen()
        self.previous = previous
        self.last_move = last_move
        self.number: int = board.game_ply
        self.is_stuck = board.is_mated()
        self._key = key = sfen.rpartition(" ")[0]
        self.checks: int = 0
        if board.is_in_check():
            same_side = previous and previous.previous
            self.checks = same_side.checks + 1 if same_side else 1
        # Shared by every line from one start, this spares nearly all positions a search of their past.
        self._sightings: dict[str, set[int]] = previous._sightings if previous else {}
        self._sightings.setdefault(key, set()).add(self.number)

    @classmethod
    def composed(cls, sfen: str) -> "ShogiPosition":
        """As a record may hold it, perhaps with no king or two pawns on a file. Raises ImpossiblePosition."""
        return cls(Board(_playable_sfen(sfen)), None, None)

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

    # The referee plays a move to judge it, and at once again as an event.
    @lru_cache(maxsize=1)  # noqa: B019
    def play(self, move: str) -> "ShogiPosition":
        # No name holds the board: the error may end up on another thread, with this frame in its traceback.
        parsed = _parsed(move)
        after = self._after(Board(self.sfen), move, parsed)
        if after is None:
            raise IllegalMove(self._fault(move), move)
        return after

    def legal_moves(self) -> list[str]:
        return list(map(Move.to_usi, Board(self.sfen).legal_moves()))

    def origins(self, target: str) -> list[str]:
        """Where the side to move has pieces that can reach a square, whether or not that would be legal."""
        return Cursor(self).origins(target)

    def allows(self, move: str) -> bool:
        parsed = _parsed(move)
        return Board(self.sfen).is_legal_move(parsed)

    def facts(self) -> tuple[str, ...]:
        if self.is_stuck:
            return (CHECKMATE if self.checks else NO_LEGAL_MOVE,)
        if len(self._sightings[self._key]) < _REPEATS or self.previous is None:
            return ()
        visits = self._visits()
        if len(visits) < _REPEATS:
            return ()
        moves_each = (self.number - visits[-1]) // 2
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
        return dict(_hand(self._key.rpartition(" ")[2], side))

    def _after(self, board: Board, move: str, parsed: Move) -> "ShogiPosition | None":
        """Plays on a board that shows this position, unless the move is illegal."""
        if not board.is_legal_move(parsed):
            return None
        board.apply_move(parsed)
        return ShogiPosition(board, self, move)

    def _visits(self) -> list[int]:
        """The move numbers at which this line has been here, latest first."""
        visits, earliest = [], min(self._sightings[self._key])
        each: ShogiPosition | None = self
        while each and each.number >= earliest:
            if each._key == self._key:
                visits.append(each.number)
            each = each.previous
        return visits

    def _fault(self, move: str) -> str:
        if move[1] != "*":
            return board_move_fault(self.pieces(), self.turn, move, self.origins(move[2:4]))
        # A pawn may both block a check and mate, which only another piece's drop there can tell.
        hand = {"G" if self.turn == BLACK else "g": 1}
        with_gold = Board(write_sfen(self.pieces(), hand, self.turn)).is_legal_move(
            Move.from_usi(f"G{move[1:]}")
        )
        return drop_fault(self.pieces(), self.captures(self.turn), self.turn, move, not with_gold)


class Cursor:
    """Carries one board along a line, which is quicker than setting one up for each move.

    It must stay on one thread, and so must any error that passes through a frame that holds it.
    """

    __slots__ = ("_board", "position")

    def __init__(self, position: ShogiPosition) -> None:
        self.position = position
        self._board = Board(position.sfen)

    def play(self, move: str) -> ShogiPosition:
        before = self.position
        self.position = after = before._after(self._board, move, _parsed(move)) or before.play(move)
        return after

    def allows(self, move: str) -> bool:
        return self._board.is_legal_move(_parsed(move))

    def origins(self, target: str) -> list[str]:
        attackers, found = self._board.attackers_to_color_current(self._board.turn, _SQUARES[target]), []
        while (square := attackers.pop_lsb()) is not None:
            found.append(square.to_usi())
        return found

    def piece_at(self, square: str) -> str:
        return str(self._board.piece_on(_SQUARES[square]))


@cache
def _parsed(move: str) -> Move:
    if not _USI.fullmatch(move):
        raise UnreadableMove("not_a_move", move)
    return Move.from_usi(move)


@lru_cache(maxsize=1 << 12)
def _hand(field: str, side: Side) -> dict[str, int]:
    return {piece.upper(): count for piece, count in parse_hands(field).items() if owner(piece) == side}


@lru_cache(maxsize=64)
def _playable_sfen(text: str) -> str:
    sfen = standard_sfen(text)
    pieces, turn = sfen.split()[:2]
    waiting = WHITE if turn == "b" else BLACK
    if Board(f"{pieces} {waiting[0]} - 1").is_in_check():
        raise ImpossiblePosition("king_can_be_taken", side=waiting)
    return sfen
