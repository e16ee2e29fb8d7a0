"""Names for the league's classes, legs, days, means of sending and results."""

from calendar import month_name
from datetime import date

from kiin.presentation.language import Language, phrase, translate
from kiin.rulebooks.postal_league.table import Cell

DOMAIN = "league"

MEANS = {
    "fax": phrase("fax"),
    "postcard": phrase("postcard"),
    "letter": phrase("letter"),
    "telephone": phrase("telephone"),
}

_MARKS = {"win": "○", "loss": "●", "unfinished": "△", None: "・"}
_FORFEIT_MARKS = {"win": "□", "loss": "■"}

_LEGS = {
    2: (phrase("First half"), phrase("Second half")),
    3: (phrase("First leg"), phrase("Middle leg"), phrase("Last leg")),
}


def class_name(number: int, language: Language) -> str:
    wording = phrase("Meijin class") if number == 1 else phrase("{number} class")
    suffix = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return translate(DOMAIN, language, wording).format(
        number=number if language == "ja" else f"{number}{suffix}"
    )


def leg_name(number: int, legs: int, language: Language) -> str:
    return translate(DOMAIN, language, _LEGS[legs][number - 1])


def day_name(day: date, language: Language) -> str:
    if language == "ja":
        return f"{day.year}年{day.month}月{day.day}日"
    return f"{day.day} {month_name[day.month]} {day.year}"


def means_name(means: str, language: Language) -> str:
    return translate(DOMAIN, language, MEANS[means])


def mark(cell: Cell) -> str:
    return _FORFEIT_MARKS[cell.counted] if cell.by and cell.counted else _MARKS[cell.counted]
