"""White's set-up before a handicap game.

The game opens with the default on the board, and White may simply move. `setup` takes the default back.
White then leaves a piece out (`x8a`), fills the holes and makes the set-up moves, each as a move of its own,
until none is left or White says `ready`. `default` gives up and restores the default.
"""

from typing import Final, Literal

from kiin.games.chushogi.lions import Counterstrike
from kiin.games.chushogi.moves import route_of, spell
from kiin.games.chushogi.pieces import BITS, CODES, ZONES
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.reach import routes_from
from kiin.games.chushogi.sfen import Scene
from kiin.games.chushogi.squares import NUMBERS
from kiin.games.chushogi.start import DEFAULT_FILLERS, DEFAULT_LEFT_OUT, DEFAULT_MOVES, Odds
from kiin.games.protocol import BLACK, WHITE, IllegalMove

BEGIN: Final = "setup"
READY: Final = "ready"
DEFAULT: Final = "default"
LEAVE_OUT: Final = "x"

Stage = Literal["offered", "leaving_out", "filling", "moving", "done"]

_SMALL_PIECES = frozenset(CODES[letter] for letter in "gscf")
_HOME = ZONES[BITS[BLACK]]


class SetUp(ChuPosition):
    """White is to move throughout. The game's own line starts from the last of these."""

    __slots__ = ("moves_left", "odds", "stage")

    def __init__(self, odds: Odds, rule: Counterstrike, board: bytes, stage: Stage, moves_left: int) -> None:
        super().__init__(Scene(board, WHITE), rule)
        self.odds, self.stage, self.moves_left = odds, stage, moves_left

    @classmethod
    def offered(cls, odds: Odds, rule: Counterstrike) -> "SetUp":
        has_choice = odds.set_up_moves or odds.holes or odds.one_of
        return cls(odds, rule, _default_board(odds), "offered" if has_choice else "done", odds.set_up_moves)

    @property
    def is_arranging(self) -> bool:
        return self.stage not in ("offered", "done")

    def parse_move(self, text: str) -> str:
        move = text.strip().lower()
        is_word = move in (BEGIN, READY, DEFAULT) or (move[:1] == LEAVE_OUT and move[1:] in NUMBERS)
        return move if is_word else super().parse_move(text)

    def legal_moves(self) -> list[str]:
        if not self.is_arranging:
            return [*super().legal_moves(), *([BEGIN] if self.stage == "offered" else [])]
        if self.stage == "leaving_out":
            return [*(LEAVE_OUT + square for square in self.odds.one_of), DEFAULT]
        small = [square for square, piece in enumerate(self.board) if piece in _SMALL_PIECES]
        if self.stage == "filling":
            holes = [NUMBERS[hole] for hole in self.odds.holes]
            empty = [hole for hole in holes if not self.board[hole]]
            return [*(spell(at, None, hole) for at in small if at not in holes for hole in empty), DEFAULT]
        steps = [(at, target) for at in small for _, target in routes_from(self.board, at)]
        return [*(spell(at, None, to) for at, to in steps if to in _HOME), READY, DEFAULT]

    def play(self, move: str) -> ChuPosition:
        if not self.is_arranging and move[:1].isdigit():
            return super().play(move)
        if move not in self.legal_moves():
            raise IllegalMove(f"set_up_{self.stage}", move)
        if move in (READY, DEFAULT):
            board = self.board if move == READY else _default_board(self.odds)
            return SetUp(self.odds, self.counterstrike, board, "done", 0)
        board = self.odds.board() if move == BEGIN else _arranged(self.board, move)
        moves_left = self.moves_left - (self.stage == "moving")
        stage: Stage = "moving" if moves_left else "done"
        if move == BEGIN and self.odds.one_of:
            stage = "leaving_out"
        elif self.stage != "moving" and not all(board[NUMBERS[hole]] for hole in self.odds.holes):
            stage = "filling"
        return SetUp(self.odds, self.counterstrike, board, stage, moves_left)


def _default_board(odds: Odds) -> bytes:
    board = _arranged(odds.board(), LEAVE_OUT + DEFAULT_LEFT_OUT) if odds.one_of else odds.board()
    for filler, hole in zip(DEFAULT_FILLERS, odds.holes, strict=False):
        board = _arranged(board, filler + hole)
    for move in [move for move in DEFAULT_MOVES if board[route_of(move).origin]][: odds.set_up_moves]:
        board = _arranged(board, move)
    return board


def _arranged(board: bytes, move: str) -> bytes:
    changed = bytearray(board)
    if move.startswith(LEAVE_OUT):
        changed[NUMBERS[move[1:]]] = 0
    else:
        route = route_of(move)
        changed[route.origin], changed[route.target] = 0, board[route.origin]
    return bytes(changed)
