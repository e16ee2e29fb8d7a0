"""Years of the Japanese eras, as in 平成15 or h15."""

_YEAR_BEFORE = {
    **dict.fromkeys(("令和", "令", "r"), 2018),
    **dict.fromkeys(("平成", "平", "h"), 1988),
    **dict.fromkeys(("昭和", "昭", "s"), 1925),
    "大正": 1911,
    "明治": 1867,
}

# For text in lower case with narrow digits. Its two groups are what `western_year` takes.
ERA_YEAR = rf"({'|'.join(_YEAR_BEFORE)})[ .]?(0?[1-9]|[1-6]\d|元)"


def western_year(era: str, year: str) -> int:
    return _YEAR_BEFORE[era] + (1 if year == "元" else int(year))
