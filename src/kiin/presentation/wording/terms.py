"""Names for sides, ranks, handicaps and clocks."""

import re

from kiin.games.ranks import DAN_NUMERALS
from kiin.presentation.language import Language, phrase, translate
from kiin.referee.clock import MINUTE, SECOND, TimeControl

DOMAIN = "rulings"

_SIDES = {"black": phrase("Black"), "white": phrase("White")}
_SEATS = {"black": phrase("Sente"), "white": phrase("Gote")}
_HANDICAP_SEATS = {"black": phrase("Shitate"), "white": phrase("Uwate")}


def number(value: float) -> str:
    return (str(value) if isinstance(value, int) else f"{value:g}").replace("-", "−")


def points_name(points: float, language: Language) -> str:
    """Japanese players say 6目半 and 半目, not 6.5."""
    if language != "ja":
        return f"{number(points)} point{'' if points == 1 else 's'}"
    if points % 1 != 0.5:
        return f"{number(points)}目"
    return f"{int(points)}目半" if points > 1 else "半目"


def side_name(side: str, language: Language) -> str:
    return translate(DOMAIN, language, _SIDES[side])


def seat_name(side: str, language: Language, *, has_handicap: bool = False) -> str:
    """A side as shogi players call it."""
    return translate(DOMAIN, language, (_HANDICAP_SEATS if has_handicap else _SEATS)[side])


def rank_name(rank: str, language: Language) -> str:
    """A rank's standard spelling is Japanese. Text that is no rank comes back as it is."""
    if language == "ja":
        return rank
    if dan := re.fullmatch(f"([{DAN_NUMERALS}])段", rank):
        return f"{DAN_NUMERALS.index(dan[1]) + 1} dan"
    if kyu := re.fullmatch(r"(\d+)級(以下)?", rank):
        return f"{kyu[1]} kyu or below" if kyu[2] else f"{kyu[1]} kyu"
    return rank


def stones_name(stones: int, language: Language) -> str:
    wording = {0: phrase("Even"), 1: phrase("Black first")}.get(stones, phrase("{stones} stones"))
    return translate(DOMAIN, language, wording).format(stones=stones)


def komi_name(komi: float, language: Language) -> str:
    wording = (
        phrase("komi {points}")
        if komi > 0
        else phrase("reverse komi {points}")
        if komi
        else phrase("no komi")
    )
    points = points_name(abs(komi), language) if language == "ja" else number(abs(komi))
    return translate(DOMAIN, language, wording).format(points=points)


def handicap_name(stones: int, komi: float, language: Language) -> str:
    return listed([stones_name(stones, language), komi_name(komi, language)], language)


def clock_name(control: TimeControl | None, language: Language) -> str:
    if control is None:
        return translate(DOMAIN, language, phrase("No clock (correspondence)"))
    parts = (
        (phrase("{count} min"), control.main // MINUTE),
        (phrase("{count} s byoyomi"), control.byoyomi // SECOND),
        (phrase("{count} × 1 min in reserve"), control.reserves),
    )
    return listed(
        [translate(DOMAIN, language, part).format(count=count) for part, count in parts if count], language
    )


def listed(parts: list[str], language: Language) -> str:
    return ("・" if language == "ja" else ", ").join(parts)
