"""A run of days as people write it: 7/10〜7/20, 7月10日から20日まで, until July 20."""

import re
from contextlib import suppress
from datetime import date

from kiin.files.sheets.dates import parse_date
from kiin.files.sheets.spelling import fold_figures
from kiin.rulings import Refused, refusal

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_NUMBER = r"\d{1,2}(?!\d)(?:st|nd|rd|th)?"
_DAY = (
    r"(?:\d{4}|令和\d{1,2}) ?[-/.年] ?\d{1,2} ?[-/.月] ?\d{1,2}(?!\d)日?|\d{1,2} ?[/月] ?\d{1,2}(?!\d)日?"
    rf"|(?:{_MONTH} ?{_NUMBER}|{_NUMBER} {_MONTH})(?:,? \d{{4}})?|今日|本日|today"
)
_WEEKDAY = r"(?: ?\((?:[月火水木金土日](?:曜日?)?|[a-z]{3})\))?"
_TO = r" ?(?:[-~〜]|から、?|より|to|until|till|through) ?"
_RUN = re.compile(
    rf"(?:from )?(?:(?P<first>{_DAY}){_WEEKDAY})?(?P<to>{_TO})?"
    rf"(?:(?P<last>{_DAY})|(?P<day>{_NUMBER})日?)?{_WEEKDAY}"
    r" ?(?P<until>まで|迄)?(?:の間)?(?:です|で?お願い(?:いた)?します|,? please)?"
    r"(?:[ 、,。.!)]+|$|(?=\()|(?<=まで)|(?<=の間))(?P<remark>.*)"
)
_TODAY = ("今日", "本日", "today")
_HAS_YEAR = re.compile(r"\d{4}|令和")
_MONTH_FIRST = re.compile(r"\d+ ?[/月]")


def read_days(text: str, today: date) -> tuple[tuple[date, date], str]:
    """The first and last day, and the words after them, folded. Raises Refused."""
    run = _RUN.fullmatch(fold_figures(text))
    if run and not re.search(r"\d[/月日]|^[-~〜]", run["remark"]):
        with suppress(Refused, ValueError):
            first, last = _ends(run, today)
            if first <= last:
                return (first, last), run["remark"]
    raise refusal("request_days")


def _ends(run: re.Match[str], today: date) -> tuple[date, date]:
    if run["first"] and not (run["to"] or run["last"] or run["day"]):
        day = _nearest(run["first"], today)
        return today if run["until"] else day, day
    first = _nearest(run["first"], today) if run["first"] else today
    if run["to"] and run["last"]:
        return first, today if run["last"] in _TODAY else _nearest(run["last"], first)
    if run["to"] and run["first"] and run["day"]:
        return first, first.replace(day=int(run["day"].rstrip("stndrh")))
    raise ValueError("no last day")


def _nearest(text: str, near: date) -> date:
    if text in _TODAY:
        return near
    if _HAS_YEAR.search(text):
        return parse_date(text)
    days = []
    for year in (near.year - 1, near.year, near.year + 1):
        with suppress(Refused):  # 29 February
            days.append(parse_date(f"{year}/{text}" if _MONTH_FIRST.match(text) else f"{text} {year}"))
    return min(days, key=lambda day: abs(day - near))
