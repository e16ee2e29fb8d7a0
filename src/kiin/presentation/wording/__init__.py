"""Rulings as sentences, with the clause and readings that they rest on.

Any module here may have `SENTENCES` for its codes, and `BOOKS`, so only the catalogue lists a rulebook.
A small book brings both in its own booklet instead.
"""

from datetime import date
from importlib import import_module
from pkgutil import walk_packages

from kiin.catalogue import ALL_BOOKS, BOOKLETS
from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.wording.book import BookText, text_of
from kiin.presentation.wording.league.names import class_name, day_name, leg_name, means_name
from kiin.presentation.wording.terms import (
    DOMAIN,
    handicap_name,
    number,
    points_name,
    rank_name,
    seat_name,
    side_name,
)
from kiin.records.shogi.names import PIECE_NAMES, SQUARE_NAMES
from kiin.rulings import Clause, Fact, Ruling

_PARTS = [import_module(each.name) for each in walk_packages(__path__, f"{__name__}.")]
_TEXTS = {book.name: book for part in _PARTS for book in getattr(part, "BOOKS", ())}
_TEXTS |= {name: text_of(name, booklet) for name, booklet in BOOKLETS.items()}

SENTENCES: dict[str, str] = {
    code: wording for part in _PARTS for code, wording in getattr(part, "SENTENCES", {}).items()
}
SENTENCES |= {code: words for booklet in BOOKLETS.values() for code, words in booklet.sentences.items()}
BOOKS: dict[str, BookText] = {name: _TEXTS[name] for name in ALL_BOOKS}

_SIDE_FACTS = frozenset({"side", "winner", "loser"})
_RANK_FACTS = frozenset({"rank", "highest", "lowest"})
_LONGEST_ECHO = 600


def sentence(ruling: Ruling, language: Language) -> str:
    facts = ruling.facts
    values = {name: _worded(name, value, language) for name, value in facts.items()}
    for name in _SIDE_FACTS & facts.keys():
        values[f"shogi_{name}"] = seat_name(str(facts[name]), language, has_handicap="handicap" in facts)
    if isinstance(stones := facts.get("stones"), int) and isinstance(komi := facts.get("komi"), int | float):
        values["handicap_name"] = handicap_name(stones, komi, language)
    if isinstance(leg := facts.get("leg"), int) and isinstance(legs := facts.get("legs"), int):
        values["leg"] = leg_name(leg, legs, language)
    wording = translate(DOMAIN, language, SENTENCES[ruling.code])
    if "nearest" in facts:
        wording += translate(DOMAIN, language, phrase(" The nearest: {nearest}."))
    return wording.format_map(values)


def citation(ruling: Ruling, language: Language) -> str:
    """Where the ruling comes from, or nothing if no clause governs it."""
    if ruling.clause is None:
        return ""
    cited = translate(DOMAIN, language, phrase("{book}: {clause}")).format(
        book=translate(DOMAIN, language, BOOKS[ruling.clause.book].title),
        clause=clause_title(ruling.clause, language),
    )
    if not ruling.readings:
        return cited
    with_readings = translate(DOMAIN, language, phrase("{cited} (our reading {readings})"))
    return with_readings.format(cited=cited, readings=", ".join(ruling.readings))


def explained(ruling: Ruling, language: Language) -> str:
    """The sentence followed by its citation."""
    cited = citation(ruling, language)
    return f"{sentence(ruling, language)} [{cited}]" if cited else sentence(ruling, language)


def clause_title(clause: Clause, language: Language) -> str:
    return BOOKS[clause.book].clause_title(clause.name, language)


def rules_name(book: str, language: Language) -> str:
    """As it is called beside its game's name."""
    return translate(DOMAIN, language, BOOKS[book].short_title or BOOKS[book].title)


def rating_sum(ruling: Ruling) -> str:
    """A rating gain's arithmetic, such as `12 + {1600 − (1700 ± 0)} × 0.03 = 9`."""
    facts = {name: value for name, value in ruling.facts.items() if isinstance(value, int)}
    handicap = facts["handicap"]
    sign = "±" if handicap == 0 else "+" if handicap > 0 else "−"
    gap = f"{facts['loser_rating']} − ({facts['winner_rating']} {sign} {abs(handicap)})"
    exact = number(facts["hundredths"] / 100)
    rounded = "" if facts["hundredths"] == 100 * facts["gain"] else f" → {facts['gain']}"
    return f"{facts['base']} + {{{gap}}} × {number(facts['per_100_points'] / 100)} = {exact}{rounded}"


def _worded(name: str, value: Fact, language: Language) -> str:
    if name == "class" and isinstance(value, int):
        return class_name(value, language)
    if name == "book" and value in BOOKS:
        return translate(DOMAIN, language, BOOKS[value].title)
    if name == "year":
        return str(value)
    if name == "day" or name.endswith("_day"):
        return day_name(date.fromisoformat(str(value)), language)
    if name == "means":
        return means_name(str(value), language)
    if language == "ja" and name == "piece":
        return PIECE_NAMES[str(value).upper()]
    if language == "ja" and name == "square":
        return SQUARE_NAMES[str(value)]
    if isinstance(value, int | float):
        return points_name(value, language) if name == "margin" else number(value)
    if name in _SIDE_FACTS:
        return side_name(str(value), language)
    if name in _RANK_FACTS:
        return rank_name(str(value), language)
    return str(value) if name == "text" else str(value)[:_LONGEST_ECHO]
