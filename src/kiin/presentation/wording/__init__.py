"""Rulings as sentences, with the clause and readings that they rest on."""

from datetime import date

from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.wording import club, ishioto, library, mail, play, shogi, standard_shogi
from kiin.presentation.wording.chushogi import books as chushogi_books
from kiin.presentation.wording.chushogi import sentences as chushogi
from kiin.presentation.wording.editions import sentences as editions
from kiin.presentation.wording.league import articles, entering, playing
from kiin.presentation.wording.league.names import class_name, day_name, leg_name, means_name
from kiin.presentation.wording.ledger import sentences as ledger
from kiin.presentation.wording.limits import sentences as limits
from kiin.presentation.wording.people import accounts, conduct, second_factor
from kiin.presentation.wording.ranks import articles as rank_articles
from kiin.presentation.wording.ranks import office, verdicts
from kiin.presentation.wording.replies import reading
from kiin.presentation.wording.running import sentences as running
from kiin.presentation.wording.terms import (
    DOMAIN,
    handicap_name,
    number,
    points_name,
    rank_name,
    seat_name,
    side_name,
)
from kiin.presentation.wording.titles import sentences as titles
from kiin.rulings import Clause, Fact, Ruling

SENTENCES = {
    code: wording
    for part in (
        accounts,
        club,
        conduct,
        second_factor,
        editions,
        mail,
        play,
        ledger,
        library,
        limits,
        ishioto,
        shogi,
        chushogi,
        entering,
        playing,
        reading,
        running,
        verdicts,
        office,
    )
    for code, wording in part.SENTENCES.items()
}
SENTENCES |= titles.SENTENCES
BOOKS = {
    book.name: book
    for book in (ishioto.BOOK, standard_shogi.BOOK, articles.BOOK, *chushogi_books.BOOKS, rank_articles.BOOK)
}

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
    if isinstance(value, int | float):
        return points_name(value, language) if name == "margin" else number(value)
    if name in _SIDE_FACTS:
        return side_name(str(value), language)
    if name in _RANK_FACTS:
        return rank_name(str(value), language)
    return str(value) if name == "text" else str(value)[:_LONGEST_ECHO]
