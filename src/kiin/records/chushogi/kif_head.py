"""What comes before the moves in a chu shogi KIF: the handicap, and the board's diagram."""

import re
import unicodedata
from typing import Final

from kiin.games.chushogi.lions import spare_if_protected
from kiin.games.chushogi.pieces import CODES, LETTERS
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.set_up import SetUp
from kiin.games.chushogi.sfen import Scene, write_sfen
from kiin.games.chushogi.squares import NAMES, NUMBERS, SIZE
from kiin.games.chushogi.start import EVEN, HANDICAPS, ODDS, START_BOARD
from kiin.games.protocol import BLACK, WHITE, Side
from kiin.games.shogi.pieces import owned_by
from kiin.records.chushogi import names
from kiin.records.protocol import Unreadable
from kiin.records.shogi.kif_diagram import Diagram, diagram_footer
from kiin.records.shogi.kif_head import Head

HANDICAP_HEADER: Final = "手合割"
FILES_LINE: Final = " １２ １１ １０ ９  ８  ７  ６  ５  ４  ３  ２  １"

# The format has no field for the square where a lion has just been taken, so this one is our own.
_LION_HEADER = "先獅子"
_BORDER = f"+{'-' * 4 * SIZE}+"
_CELL = re.compile(r"([vV]?)(成?.)")


class _Board(Diagram):
    def __init__(self) -> None:
        super().__init__()
        self.board = bytearray()

    def add_rank(self, text: str, line: int) -> None:
        self.line = self.line or line
        plain = "".join(unicodedata.normalize("NFKC", text.split("|")[1]).split()).translate(names.VARIANTS)
        cells = _CELL.findall(plain)
        if len(cells) != SIZE or any(
            name not in names.KINDS_IN_DIAGRAM and name != "・" for _, name in cells
        ):
            raise Unreadable("bad_chushogi_diagram", line)
        for mark, name in cells:
            kind = names.KINDS_IN_DIAGRAM.get(name)
            self.board.append(CODES[owned_by(WHITE if mark else BLACK, kind)] if kind else 0)

    def add_hand(self, side: Side, text: str, line: int) -> None:
        if text not in ("", "なし", "無し"):
            raise Unreadable("no_hands_in_chushogi", line)


class ChuHead(Head):
    """A diagram overrides the handicap's board. Without one, a handicap has its default set-up."""

    diagram: _Board

    def __init__(self) -> None:
        super().__init__()
        self.diagram = _Board()

    def first_position(self, name: str) -> str:
        diagram, plain = self.diagram, unicodedata.normalize("NFKC", name).removesuffix("ち")
        handicap = EVEN if plain == names.GAME_NAME else names.LISHOGI_HANDICAPS.get(plain, plain)
        if diagram.line:
            board = bytes(diagram.board)
        elif handicap not in HANDICAPS:
            raise self.unknown_handicap(HANDICAPS)
        elif plain in names.LISHOGI_HANDICAPS:
            board = ODDS[handicap].board()
        else:
            board = SetUp.offered(ODDS[handicap], spare_if_protected).board
        if len(board) != len(START_BOARD):
            raise Unreadable("bad_chushogi_diagram", diagram.line)
        has_handicap = handicap in HANDICAPS[1:]
        if has_handicap:
            self.headers.append((HANDICAP_HEADER, handicap))
        turn = diagram.turn or (WHITE if has_handicap else BLACK)
        return write_sfen(Scene(board, turn, self._take_lion_square(), diagram.moves_before + 1))

    def _take_lion_square(self) -> int | None:
        stated = unicodedata.normalize("NFKC", dict(self.headers).get(_LION_HEADER, ""))
        squares = names.squares_by_spelling().get(stated, ())
        if len(squares) != 1:
            return None
        self.headers = [header for header in self.headers if header[0] != _LION_HEADER]
        return NUMBERS[squares[0]]


def write_diagram(position: ChuPosition, seats: dict[Side, str]) -> list[str]:
    cells = [_cell(LETTERS[piece]) for piece in position.board]
    ranks = [f"|{''.join(cells[SIZE * row :][:SIZE])}|{name}" for row, name in enumerate(names.NUMERALS)]
    lion = position.lion_taken_on
    lion_line = [] if lion is None else [f"{_LION_HEADER}：{names.kif_square(NAMES[lion])}"]
    return [FILES_LINE, _BORDER, *ranks, _BORDER, *diagram_footer(position, seats), *lion_line]


def _cell(piece: str) -> str:
    name = ("v" if piece.islower() else "") + names.DIAGRAM_NAMES[piece.upper()] if piece else "・"
    return name.rjust(3)
