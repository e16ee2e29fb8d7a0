"""First positions: the even game and the federation's nine handicaps."""

from typing import Final, NamedTuple

from kiin.games.chushogi.pieces import CODES
from kiin.games.chushogi.sfen import parse_sfen
from kiin.games.chushogi.squares import NUMBERS

START_SFEN: Final = (
    "lfcsgekgscfl/a1b1txot1b1a/mvrhdqndhrvm/pppppppppppp/3i4i3/12/12/"
    "3I4I3/PPPPPPPPPPPP/MVRHDNQDHRVM/A1B1TOXT1B1A/LFCSGKEGSCFL b - 1"
)
START_BOARD: Final = parse_sfen(START_SFEN).board


class Odds(NamedTuple):
    """What a handicap changes. White leaves out the pieces on `holes`, and one of those on `one_of`."""

    set_up_moves: int = 0
    replaced: dict[str, str] = {}
    holes: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()

    def board(self) -> bytes:
        """Before White has made any choice."""
        board = bytearray(START_BOARD)
        for square, piece in self.replaced.items():
            board[NUMBERS[square]] = CODES[piece]
        for square in self.holes:
            board[NUMBERS[square]] = 0
        return bytes(board)


_TWO_LIONS = {"7k": "+O"}
_THREE_LIONS = {"7k": "+O", "6k": "+O", "6b": "x"}

EVEN: Final = "平手"
ODDS: Final = {
    EVEN: Odds(),
    "小駒落": Odds(one_of=("8a", "9a", "10a", "11a")),
    "横行落": Odds(2, holes=("12c",)),
    "竪行落": Odds(2, holes=("11c",)),
    "二枚王": Odds(0, {"6l": "+E"}),
    "獅子二": Odds(2, _TWO_LIONS),
    "獅子二飛車落": Odds(4, _TWO_LIONS, ("10c",)),
    "獅子三": Odds(4, _THREE_LIONS),
    "獅子三奔王落": Odds(6, _THREE_LIONS, ("7c",)),
    "獅子三奔龍落": Odds(8, _THREE_LIONS, ("7c", "8c")),
}
HANDICAPS: Final = tuple(ODDS)

# The default set-up: the piece left out, those that fill the holes in turn, and the moves that can follow.
DEFAULT_LEFT_OUT: Final = "11a"
DEFAULT_FILLERS: Final = ("11a", "9a")
DEFAULT_MOVES: Final = ("3a4b", "10a9b", "2a2b", "11a11b")
