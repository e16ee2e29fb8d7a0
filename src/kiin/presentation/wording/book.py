"""How a rulebook is told to members, in our own words."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from kiin.presentation.language import Language, translate
from kiin.presentation.wording.editions.settings import value_name
from kiin.presentation.wording.terms import DOMAIN
from kiin.rulebooks.booklet import Booklet
from kiin.rulebooks.settings import settings_of


class Table(NamedTuple):
    headers: tuple[str, ...]
    rows: Callable[[Any, Language], list[tuple[str, ...]]]


class ClauseText(NamedTuple):
    title: str
    meaning: str
    readings: tuple[str, ...] = ()
    table: Table | None = None


class ReadingText(NamedTuple):
    """`reason` is for the first edition's choice of the fields in `settings`."""

    reading: str
    reason: str
    settings: tuple[str, ...] = ()


class BookText(NamedTuple):
    """Texts name an edition's settings by their keys, in braces. `figures` adds what follows from those."""

    name: str
    title: str
    clauses: dict[str, ClauseText]
    readings: dict[str, ReadingText]
    short_title: str = ""
    is_numbered: bool = False
    figures: Callable[[Any, Language], dict[str, object]] = lambda edition, language: {}

    def clause_title(self, name: str, language: Language) -> str:
        title = translate(DOMAIN, language, self.clauses[name].title)
        if not self.is_numbered:
            return title
        article, item = re.split(r"\.|(?=\()|$", name.replace("-", "〜"), maxsplit=1)
        return f"第{article}条{item} {title}" if language == "ja" else f"Article {name}, {title}"


def text_of(name: str, booklet: Booklet) -> BookText:
    clauses = {clause: ClauseText(*words) for clause, words in booklet.clauses.items()}
    return BookText(name, booklet.title, clauses, readings={})


def translated(
    book: BookText, language: Language, edition: Any = None, reasons: Mapping[str, str] = {}
) -> dict[str, object]:
    """The whole book in one language, with each clause's readings and table beside it.

    `reasons` are the club's own, for the fields in which the edition departs from the first.
    """
    words = partial(translate, DOMAIN, language)
    settings = settings_of(edition) if edition else []
    figures = {each.key: value_name(each, each.value, language) for each in settings}
    values = figures | book.figures(edition, language)

    def told(reading: ReadingText) -> ReadingText:
        own = dict.fromkeys(reasons[field] for field in reading.settings if field in reasons)
        return ReadingText(words(reading.reading).format_map(values), " ".join(own) or words(reading.reason))

    clauses = [
        {
            "name": name,
            "title": book.clause_title(name, language),
            "meaning": words(clause.meaning).format_map(values),
            "readings": {code: told(book.readings[code]) for code in clause.readings},
            "headers": [words(header) for header in clause.table.headers] if clause.table else [],
            "rows": clause.table.rows(edition, language) if clause.table else [],
        }
        for name, clause in book.clauses.items()
    ]
    return {"title": words(book.title), "clauses": clauses}
