"""How a rulebook is told to members, in our own words."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiin.presentation.language import Language, translate
from kiin.presentation.wording.terms import DOMAIN


class Table(NamedTuple):
    headers: tuple[str, ...]
    rows: Callable[[Language], list[tuple[str, ...]]]


class ClauseText(NamedTuple):
    title: str
    meaning: str
    readings: tuple[str, ...] = ()
    table: Table | None = None


class ReadingText(NamedTuple):
    reading: str
    reason: str


class BookText(NamedTuple):
    name: str
    title: str
    clauses: dict[str, ClauseText]
    readings: dict[str, ReadingText]
    is_numbered: bool = False

    def clause_title(self, name: str, language: Language) -> str:
        title = translate(DOMAIN, language, self.clauses[name].title)
        if not self.is_numbered:
            return title
        article, item = re.split(r"\.|(?=\()|$", name.replace("-", "〜"), maxsplit=1)
        return f"第{article}条{item} {title}" if language == "ja" else f"Article {name}, {title}"


def translated(book: BookText, language: Language) -> dict[str, object]:
    """The whole book in one language, with each clause's readings and table beside it."""
    words = partial(translate, DOMAIN, language)
    clauses = [
        {
            "name": name,
            "title": book.clause_title(name, language),
            "meaning": words(clause.meaning),
            "readings": {code: ReadingText(*map(words, book.readings[code])) for code in clause.readings},
            "headers": [words(header) for header in clause.table.headers] if clause.table else [],
            "rows": clause.table.rows(language) if clause.table else [],
        }
        for name, clause in book.clauses.items()
    ]
    return {"title": words(book.title), "clauses": clauses}
