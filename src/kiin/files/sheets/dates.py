"""Dates as people and spreadsheets write them. One that could mean two days is refused."""

import re
from datetime import date, timedelta

from kiin.files.sheets.spelling import fold_figures
from kiin.records.eras import ERA_YEAR, western_year
from kiin.rulings import refusal

_YEARS = range(1900, 2200)
_EXCEL_DAY_ZERO = date(1899, 12, 30)
# 1954 to 2119. A smaller number is more likely a slip than a game.
_EXCEL_DAYS = range(20_000, 80_000)
_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    name[:length]: number for number, name in enumerate(_MONTH_NAMES.split(), 1) for length in (3, 4, 9)
}

_ISO = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_TIME = re.compile(
    r"(?:t|,? )(?:午[前後] ?)?\d{1,2}(?::\d\d(?::\d\d(?:\.\d+)?)?|時(?:\d{1,2}分)?)"
    r" ?(?:[ap]m|z|utc|jst|[+-]\d\d(?::?\d\d)?)?$"
)
_WEEKDAY = re.compile(
    r"\([月火水木金土日](?:曜日?)?\)|[月火水木金土日]曜日?|\(?\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b[.,)]*"
)
_MONTH_AND_DAY = r" ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2}) ?[日.]?"
_YEAR_FIRST = re.compile(rf"(\d{{4}}){_MONTH_AND_DAY}")
_ERA_FIRST = re.compile(ERA_YEAR + _MONTH_AND_DAY)
_UNSEPARATED = re.compile(r"(\d{4})(\d\d)(\d\d)")
_EXCEL_NUMBER = re.compile(r"(\d{5})(?:[.,]\d+)?")
_YEAR_LAST = re.compile(r"(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(\d{4})")
_DAY_THEN_NAME = re.compile(
    r"(?P<day>\d{1,2})(?:st|nd|rd|th)?[-/. ]*(?P<month>[a-z]+)[-/., ]*(?P<year>\d{4})"
)
_NAME_THEN_DAY = re.compile(
    r"(?P<month>[a-z]+)[-/. ]*(?P<day>\d{1,2})(?:st|nd|rd|th)?[-/., ]+(?P<year>\d{4})"
)
# 8.7.1 may be in 令和8年, 2008 or 2001, and 7月1日 in any year.
_NO_WHOLE_YEAR = re.compile(r"\d{1,2}[-/.年月](?:\d{1,2}|[a-z]{3})(?:[-/.月]\d{1,2})?日?")


def parse_date(text: str) -> date:
    """The day as written: a time or a weekday beside it is passed over. Raises Refused."""
    try:
        day = date.fromisoformat(text) if _ISO.fullmatch(text) else _day_of(_without_extras(text))
    except (ValueError, KeyError):
        raise refusal("sheet_not_a_date") from None
    if day.year not in _YEARS:
        raise refusal("sheet_not_a_date")
    return day


def _without_extras(text: str) -> str:
    return _TIME.sub("", _WEEKDAY.sub("", fold_figures(text)).strip()).strip()


def _day_of(text: str) -> date:
    if match := _YEAR_FIRST.fullmatch(text) or _UNSEPARATED.fullmatch(text):
        return date(*map(int, match.groups()))
    if match := _ERA_FIRST.fullmatch(text):
        return date(western_year(match[1], match[2]), int(match[3]), int(match[4]))
    if (match := _EXCEL_NUMBER.fullmatch(text)) and int(match[1]) in _EXCEL_DAYS:
        return _EXCEL_DAY_ZERO + timedelta(days=int(match[1]))
    if match := _DAY_THEN_NAME.fullmatch(text) or _NAME_THEN_DAY.fullmatch(text):
        return date(int(match["year"]), _MONTHS[match["month"]], int(match["day"]))
    if match := _YEAR_LAST.fullmatch(text):
        smaller, larger = sorted((int(match[1]), int(match[2])))
        if 0 < smaller < larger <= 12:
            raise refusal("sheet_date_ambiguous")
        return date(int(match[3]), smaller, larger)
    raise refusal("sheet_date_ambiguous" if _NO_WHOLE_YEAR.fullmatch(text) else "sheet_not_a_date")
