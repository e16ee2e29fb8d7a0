"""The Go results sheet."""

from datetime import date
from operator import attrgetter

from msgspec import Struct

from kiin.files.names import name_key
from kiin.files.sheets.columns import Column, Layout
from kiin.files.sheets.dates import parse_date
from kiin.files.sheets.figures import parse_komi, parse_stones
from kiin.files.sheets.roll import Roll
from kiin.files.sheets.sheet import Sheet
from kiin.files.sheets.winners import DRAWN, winners
from kiin.games.protocol import Side
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulebooks.ishioto.handicap import Handicap, check_handicap
from kiin.rulings import Refused, Ruling, refusal

DATE = Column("date", "日付", parse_date, ("対局日", "年月日"))
BLACK_PLAYER = Column("black", "黒", name_key, ("黒番",))
WHITE_PLAYER = Column("white", "白", name_key, ("白番",))
STONES = Column("stones", "置石", parse_stones, ("置き石",))
KOMI = Column("komi", "コミ", parse_komi, may_be_blank=True)
WINNER = Column("winner", "勝者", name_key)

GO_RESULTS = Layout((DATE, BLACK_PLAYER, WHITE_PLAYER, STONES, KOMI, WINNER))


class GoResult(Struct, frozen=True, gc=False):
    """`index` is its place in the Sheet. `black` and `white` are numbers on the Roll."""

    index: int
    day: date
    black: int
    white: int
    handicap: Handicap
    winner: Side


def go_results(sheet: Sheet, roll: Roll | None, edition: Edition) -> list[GoResult]:
    """The sound rows, in the order that they count. The other rows' faults are left on the sheet.

    With no roll, as when the members sheet cannot be read, all but the names are still checked.
    """
    days = sheet.values(DATE)
    blacks, whites = (
        sheet.values_by(column, roll.find if roll else lambda _: None)
        for column in (BLACK_PLAYER, WHITE_PLAYER)
    )
    handicaps, sides = _handicaps(sheet, edition), winners(sheet, (BLACK_PLAYER, WHITE_PLAYER, WINNER))
    rows = zip(days, blacks, whites, handicaps, sides, strict=True)
    results = [
        GoResult(index, day, black, white, handicap, winner)
        for index, (day, black, white, handicap, winner) in enumerate(rows)
        if day and handicap and winner and winner != DRAWN and black is not None and white is not None
    ]
    # The sort is stable, so the rows of one date keep the sheet's order.
    results.sort(key=attrgetter("day"))
    return results


def _handicaps(sheet: Sheet, edition: Edition) -> list[Handicap | None]:
    refusals: dict[tuple[int | None, float | None, str], Ruling] = {}
    handicaps: dict[tuple[int | None, float | None, str], Handicap] = {}
    cells = list(zip(sheet.values(STONES), sheet.values(KOMI), sheet.texts(KOMI), strict=True))
    for terms in set(cells):
        stones, komi, komi_text = terms
        if stones is not None and (komi is not None or not komi_text):
            try:
                handicaps[terms] = _handicap(edition, stones, komi)
            except Refused as refused:
                refusals[terms] = refused.ruling
    if refusals:
        for index, terms in enumerate(cells):
            if ruling := refusals.get(terms):
                sheet.add_fault(index, STONES if "stones" in ruling.facts else KOMI, ruling)
    return list(map(handicaps.get, cells))


def _handicap(edition: Edition, stones: int, komi: float | None) -> Handicap:
    # With the komi blank, the stones are still checked first.
    handicap = Handicap(stones, komi if komi is not None else 0 if stones else edition.even_komi)
    check_handicap(edition, handicap, rated=True)
    if stones and komi is None:
        raise refusal("sheet_komi_blank")
    return handicap
