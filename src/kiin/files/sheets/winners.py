"""Which side a results sheet's winner played."""

from collections.abc import Collection
from functools import cache
from typing import Final, Literal

from kiin.files.names import MOST_CHARACTERS, name_key
from kiin.files.sheets import limits
from kiin.files.sheets.columns import Column
from kiin.files.sheets.sheet import Sheet
from kiin.games.protocol import BLACK, WHITE, Side
from kiin.rulings import Ruling

DRAWN: Final = "drawn"


def winners(
    sheet: Sheet,
    columns: tuple[Column[str], Column[str], Column[str]],
    draws: Collection[str] = (),
    white_wins: Collection[str] = (),
) -> list[Side | Literal["drawn"] | None]:
    """`columns` are Black's, White's and the winner's.

    `draws` are the words for a draw, and `white_wins` those that mean a win for White, as name keys.
    """
    black_column, white_column, winner_column = columns
    key = cache(lambda text: name_key(text[: limits.CELL_CHARACTERS]))
    blacks, whites = sheet.texts(black_column), sheet.texts(white_column)
    sides: list[Side | Literal["drawn"] | None] = []
    for black, white, winner in zip(
        map(key, blacks), map(key, whites), sheet.values(winner_column), strict=True
    ):
        if black != white and winner in (black, white):
            sides.append(BLACK if winner == black else WHITE)
            continue
        index = len(sides)
        sides.append(None)
        if black and black == white:
            sheet.add_fault(index, white_column, Ruling("sheet_against_oneself"))
        elif winner in draws:
            sides[index] = DRAWN
        elif winner in white_wins:
            sides[index] = WHITE
        elif black and white and winner:
            players = {"black": blacks[index][:MOST_CHARACTERS], "white": whites[index][:MOST_CHARACTERS]}
            code = "sheet_not_a_winner_or_draw" if draws else "sheet_winner_did_not_play"
            sheet.add_fault(index, winner_column, Ruling(code, facts={**players}))
    return sides
