"""Numbers and dates as a formal Japanese document writes them."""

from datetime import date

_DIGITS = "〇一二三四五六七八九"
_UNITS = ((1000, "千"), (100, "百"), (10, "十"), (1, ""))
_ERAS = ((date(2019, 5, 1), "令和"), (date(1989, 1, 8), "平成"), (date(1926, 12, 25), "昭和"))


def kanji_number(number: int) -> str:
    """二十一 for 21. Zero, and ten thousand or more, go digit by digit."""
    if not 0 < number < 10_000:
        return "".join(_DIGITS[int(digit)] for digit in str(number))
    places = ((number // value % 10, unit) for value, unit in _UNITS)
    return "".join(unit if digit == 1 and unit else _DIGITS[digit] + unit for digit, unit in places if digit)


def era_date(day: date) -> str:
    first_day, era = next((each for each in _ERAS if each[0] <= day), (date.min, "西暦"))
    year = day.year - first_day.year + 1
    year_name = "元" if year == 1 else kanji_number(year)
    return f"{era}{year_name}年{kanji_number(day.month)}月{kanji_number(day.day)}日"
