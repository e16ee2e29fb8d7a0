"""Look-up of wording in the gettext catalogues under `locale/`. English is the source language."""

import gettext
from functools import cache
from pathlib import Path
from typing import Literal

from kiin.rulebooks.booklet import Words

Language = Literal["ja", "en"]
LANGUAGES: tuple[Language, ...] = ("ja", "en")

# Each folder of `wording` has a catalogue of its own, and a ruling's sentence may be in any of them.
_PARTS_OF_RULINGS = (
    *("league", "people", "limits", "replies", "running"),
    *("chushogi", "ranks", "editions", "titles", "ledger"),
)


def phrase(english: str) -> str:
    """Marks text for translation. It is looked up later, once the reader's language is known."""
    return english


def translate(domain: str, language: Language, english: str) -> str:
    if isinstance(english, Words) and language == "ja":
        return english.ja
    return _kept(domain, language).gettext(english)


def filled(domain: str, english: str, language: Language, /, **values: object) -> str:
    """The phrase in the reader's language, with its blanks filled in."""
    return translate(domain, language, english).format(**values)


def _catalogue(domain: str, language: Language) -> gettext.NullTranslations:
    catalogue = gettext.translation(domain, Path(__file__).parent / "locale", [language], fallback=True)
    for part in _PARTS_OF_RULINGS if domain == "rulings" else ():
        catalogue.add_fallback(_catalogue(part, language))
    return catalogue


# Only whole chains are kept. Two threads that chained the same kept parts would close them into a ring.
_kept = cache(_catalogue)


def language_of(tag: str) -> Language:
    """Japanese if a locale's name or an Accept-Language header starts with it, else English."""
    return "ja" if tag.startswith("ja") else "en"
