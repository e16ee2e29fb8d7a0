"""A shogi position, with the line of play that led to it."""

from functools import lru_cache
from typing import Final

from rsshogi.core import Board, Move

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
from kiin.games.shogi.generator import USI_MOVE, origins_on, parsed
from kiin.games.shogi.pieces import (
    FILES,
    RANKS,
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
REPEATS: Final = 4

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
        if not USI_MOVE.fullmatch(move):
            raise UnreadableMove("not_a_move", text)
        return move

    # The referee plays a move to judge it, and at once again as an event.
    @lru_cache(maxsize=1)  # noqa: B019
    def play(self, move: str) -> "ShogiPosition":
        # No name holds the board: the error may end up on another thread, with this frame in its traceback.
        known = parsed(move)
        after = self._after(Board(self.sfen), move, known)
        if after is None:
            raise self.why_illegal(move)
        return after

    def why_illegal(self, move: str) -> IllegalMove:
        """For a move that is not allowed."""
        return IllegalMove(self._fault(move), move)

    def legal_moves(self) -> list[str]:
        return list(map(Move.to_usi, Board(self.sfen).legal_moves()))

    def origins(self, target: str, kind: str | None = None) -> list[str]:
        """Where the side to move has pieces that can reach a square, whether or not that would be legal."""
        return origins_on(Board(self.sfen), target, kind)

    def allows(self, move: str) -> bool:
        known = parsed(move)
        return Board(self.sfen).is_legal_move(known)

    def facts(self) -> tuple[str, ...]:
        if self.is_stuck:
            return (CHECKMATE if self.checks else NO_LEGAL_MOVE,)
        if len(self._sightings[self._key]) < REPEATS or self.previous is None:
            return ()
        visits = self._visits()
        if len(visits) < REPEATS:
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

    def _after(self, board: Board, move: str, known: Move) -> "ShogiPosition | None":
        """Plays on a board that shows this position, unless the move is illegal."""
        if not board.is_legal_move(known):
            return None
        board.apply_move(known)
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
