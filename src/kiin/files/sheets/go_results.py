"""The Go results sheet."""

from collections.abc import Callable, Sequence
from datetime import date

from kiin.files.names import name_key
from kiin.files.sheets.columns import Column, Layout
from kiin.files.sheets.dates import parse_date
from kiin.files.sheets.figures import parse_komi, parse_stones
from kiin.files.sheets.sheet import Sheet
from kiin.files.sheets.winners import DRAWN, winners
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulebooks.ishioto.handicap import Handicap, check_past_handicap
from kiin.rulebooks.ishioto.replay import Conditions, Counted, by_place, place_on
from kiin.rulings import Refused, Ruling, refusal

DATE = Column("date", "日付", parse_date, ("対局日", "年月日"))
BLACK_PLAYER = Column("black", "黒", name_key, ("黒番",))
WHITE_PLAYER = Column("white", "白", name_key, ("白番",))
STONES = Column("stones", "置石", parse_stones, ("置き石",))
KOMI = Column("komi", "コミ", parse_komi, may_be_blank=True)
WINNER = Column("winner", "勝者", name_key)

GO_RESULTS = Layout((DATE, BLACK_PLAYER, WHITE_PLAYER, STONES, KOMI, WINNER))

_Terms = tuple[int | None, int | None, float | None, str]

# White wins a jigo (G11).
_JIGO = frozenset({"持碁", "ジゴ", "じご", "jigo"})


def go_results(
    sheet: Sheet,
    find: Callable[[str], int | None],
    edition_on: Callable[[date], Edition],
    named: Sequence[Edition | None] = (),
) -> list[Counted]:
    """The sound rows in the order that they count, each numbered by its index in the Sheet.

    `find` gives a player's number, or raises Refused. The other rows' faults are left on the sheet.
    A row counts under its `named` edition, if it has one, and not under its day's.
    """
    days = sheet.values(DATE)
    blacks, whites = (sheet.values_by(column, find) for column in (BLACK_PLAYER, WHITE_PLAYER))
    first_places = {day: place_on(day) for day in set(days) if day}
    played_under = _conditions(sheet, days, edition_on, named)
    sides = winners(sheet, (BLACK_PLAYER, WHITE_PLAYER, WINNER), white_wins=_JIGO)
    rows = zip(days, blacks, whites, played_under, sides, strict=True)
    results = [
        Counted(first_places[day] + index, black, white, conditions, winner)
        for index, (day, black, white, conditions, winner) in enumerate(rows)
        if day and conditions and winner and winner != DRAWN and black is not None and white is not None
    ]
    results.sort(key=by_place)
    return results


def _conditions(
    sheet: Sheet,
    days: list[date | None],
    edition_on: Callable[[date], Edition],
    named: Sequence[Edition | None],
) -> list[Conditions | None]:
    # A row whose date is at fault is still checked, by the newest edition.
    of_day = {day: edition_on(day or date.max) for day in set(days)}
    numbers = {day: edition.number for day, edition in of_day.items()}
    editions: dict[int | None, Edition] = {edition.number: edition for edition in of_day.values()}
    under = list(map(numbers.get, days))
    for index, edition in enumerate(named):
        if edition:
            under[index], editions[edition.number] = edition.number, edition
    columns = under, sheet.values(STONES), sheet.values(KOMI), sheet.texts(KOMI)
    sound: dict[_Terms, Conditions] = {}
    refusals: dict[_Terms, Ruling] = {}
    cells = list(zip(*columns, strict=True))
    for terms in set(cells):
        number, stones, komi, komi_text = terms
        if stones is not None and (komi is not None or not komi_text):
            try:
                handicap = _handicap(editions[number], stones, komi)
                sound[terms] = Conditions.of(editions[number], handicap)
            except Refused as refused:
                refusals[terms] = refused.ruling
    if refusals:
        for index, terms in enumerate(cells):
            if ruling := refusals.get(terms):
                sheet.add_fault(index, STONES if "stones" in ruling.facts else KOMI, ruling)
    return list(map(sound.get, cells))


def _handicap(edition: Edition, stones: int, komi: float | None) -> Handicap:
    # With the komi blank, the stones are still checked first.
    handicap = Handicap(stones, komi if komi is not None else 0 if stones else edition.even_komi)
    check_past_handicap(edition, handicap)
    if stones and komi is None:
        raise refusal("sheet_komi_blank")
    return handicap
