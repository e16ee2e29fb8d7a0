"""A chu shogi position, with the line of play that led to it."""

from collections.abc import Iterator
from itertools import chain, compress
from typing import Final

from kiin.games.chushogi.lions import Counterstrike, lion_ban, spare_if_protected
from kiin.games.chushogi.material import has_few_pieces
from kiin.games.chushogi.moves import route_of, spell
from kiin.games.chushogi.pieces import BITS, LETTERS, LIONS, PROMOTIONS, REACH, may_promote
from kiin.games.chushogi.reach import checked_royal, double_steps, first_steps, routes_from, squares_of
from kiin.games.chushogi.sfen import Scene, parse_sfen, write_sfen
from kiin.games.chushogi.squares import FILES, NAMES, RANKS
from kiin.games.chushogi.start import START_SFEN
from kiin.games.protocol import BLACK, WHITE, IllegalMove, Layout, Side, UnreadableMove

FEW_PIECES: Final = "few_pieces"
NO_LEGAL_MOVE: Final = "no_legal_move"
REPETITION: Final = "repetition"
REPEATS: Final = 4

_LAYOUT = Layout("chushogi", FILES, RANKS, ("9d", "5d", "9h", "5h"))
_new = object.__new__


class ChuPosition:
    """Immutable. `lion_taken_on` is where a piece other than a lion has just taken one.

    `occurrence` counts the times that this line has been here, and `earlier` is the time before this.
    """

    __slots__ = (
        *("_has_few_pieces", "_landing", "_sightings", "board", "counterstrike", "earlier", "last_move"),
        *("lion_taken_on", "number", "occurrence", "previous", "turn"),
    )

    def __init__(self, scene: Scene, counterstrike: Counterstrike = spare_if_protected) -> None:
        self.board, self.turn, self.lion_taken_on, self.number = scene
        self.counterstrike = counterstrike
        self.previous: ChuPosition | None = None
        self.last_move: str | None = None
        self.earlier: ChuPosition | None = None
        self.occurrence = 1
        self._landing = 0
        self._has_few_pieces = has_few_pieces(scene.board)
        # Shared by every line since the last capture, this spares most positions a search of their past.
        self._sightings = {scene.board}

    @staticmethod
    def composed(sfen: str = START_SFEN, counterstrike: Counterstrike = spare_if_protected) -> "ChuPosition":
        """Any pieces on any squares, as a record may hold them. Raises ImpossiblePosition."""
        return ChuPosition(parse_sfen(sfen), counterstrike)

    @property
    def sfen(self) -> str:
        return write_sfen(Scene(self.board, self.turn, self.lion_taken_on, self.number))

    @property
    def check(self) -> int | None:
        """Where the last royal of the side to move is under attack."""
        return checked_royal(self.board, BITS[self.turn])

    def parse_move(self, text: str) -> str:
        move = text.strip().lower()
        try:
            route_of(move)
        except UnreadableMove as error:
            raise UnreadableMove(error.reason, text) from None
        return move

    def play(self, move: str) -> "ChuPosition":
        # One function, as nearly all the time of checking a record is spent here.
        origin, via, target, promotes, offset, between = route_of(move)
        board, own = self.board, BITS[self.turn]
        piece = board[origin]
        if not piece & own:
            raise IllegalMove("no_piece_there", move)
        taken, first_taken = board[target], 0
        if via is None:
            is_slide = REACH[piece].get(offset)
            if is_slide is None or (is_slide and any(board[between])):
                raise IllegalMove("cannot_reach", move)
        elif (via, target) in double_steps(piece, origin):
            taken, first_taken = 0 if target == origin else taken, board[via]
        else:
            raise IllegalMove("cannot_reach", move)

        after = _new(ChuPosition)
        after.lion_taken_on = None
        if captured := taken | first_taken:
            if captured & own:
                raise IllegalMove("own_piece_there", move)
            if taken in LIONS or first_taken in LIONS:
                if ban := self._lion_ban(origin, via, target):
                    raise IllegalMove(ban, move)
                if piece not in LIONS:
                    after.lion_taken_on = target if taken in LIONS else via
        if promotes:
            if not may_promote(piece, origin, target, bool(captured)):
                raise IllegalMove("cannot_promote", move)
            piece = PROMOTIONS[piece]

        changed = bytearray(board)
        changed[origin] = changed[origin if via is None else via] = 0
        changed[target] = piece
        after.board = board = bytes(changed)
        after.turn = WHITE if self.turn == BLACK else BLACK
        after.number = self.number + 1
        after.counterstrike = self.counterstrike
        after.previous = self
        after.last_move = move
        after.earlier = None
        after.occurrence = 1
        after._landing = target
        if captured or promotes:
            after._has_few_pieces = has_few_pieces(board)
            after._sightings = {board}
        else:
            after._has_few_pieces = self._has_few_pieces
            after._sightings = sightings = self._sightings
            if board in sightings:
                after._find_earlier()
            sightings.add(board)
        return after

    def legal_moves(self) -> list[str]:
        return list(self.each_move())

    def each_move(self) -> Iterator[str]:
        return chain.from_iterable(map(self.moves_from, squares_of(self.board, BITS[self.turn])))

    def moves_from(self, origin: int) -> list[str]:
        """The legal moves of one piece of the side to move. Each route is a move of its own."""
        board, piece = self.board, self.board[origin]
        moves, routes = [], routes_from(board, origin)
        if self._minds_lions(origin):
            routes = [route for route in routes if not self._lion_ban(origin, *route)]
        for via, target in routes:
            moves.append(spell(origin, via, target))
            if piece in PROMOTIONS and may_promote(piece, origin, target, board[target] != 0):
                moves.append(f"{moves[-1]}+")
        return moves

    def barred_moves(self) -> list[str]:
        """The moves that only a limit on taking a lion forbids."""
        return [
            spell(origin, via, target)
            for origin in filter(self._minds_lions, squares_of(self.board, BITS[self.turn]))
            for via, target in routes_from(self.board, origin)
            if self._lion_ban(origin, via, target)
        ]

    def facts(self) -> tuple[str, ...]:
        """Bare kings and mate are left for a rulebook to look into, as the books differ on them."""
        facts: tuple[str, ...] = (FEW_PIECES,) if self._has_few_pieces else ()
        if self.occurrence >= REPEATS:
            return (*facts, REPETITION)
        # The piece that this side moved last can nearly always move again.
        board, origin = self.board, self.previous._landing if self.previous else 0
        if board[origin] & BITS[self.turn]:
            for target in first_steps(board[origin], origin):
                if not board[target]:
                    return facts
        return facts if any(self.each_move()) else (*facts, NO_LEGAL_MOVE)

    def layout(self) -> Layout:
        return _LAYOUT

    def pieces(self) -> dict[str, str]:
        return dict(
            zip(compress(NAMES, self.board), map(LETTERS.__getitem__, filter(None, self.board)), strict=True)
        )

    def captures(self, side: Side) -> dict[str, int]:
        """A captured piece leaves the game."""
        return {}

    def _minds_lions(self, origin: int) -> bool:
        """Whether a limit on taking a lion could bear on this piece."""
        piece = self.board[origin]
        if piece not in LIONS:
            return self.lion_taken_on is not None
        return not LIONS.isdisjoint(map(self.board.__getitem__, first_steps(piece, origin)))

    def _lion_ban(self, origin: int, via: int | None, target: int) -> str | None:
        return lion_ban(self.board, self.lion_taken_on, self.counterstrike, origin, via, target)

    def _find_earlier(self) -> None:
        each = self.previous
        while each and each._sightings is self._sightings:
            if each.board == self.board and each.turn == self.turn and each.lion_taken_on is None:
                self.earlier, self.occurrence = each, each.occurrence + 1
                return
            each = each.previous
