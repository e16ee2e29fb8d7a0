"""Look-up of wording in the gettext catalogues under `locale/`. English is the source language."""

import gettext
from functools import cache
from pathlib import Path
from typing import Literal

from kiin.rulebooks.booklet import Words

Language = Literal["ja", "en"]
LANGUAGES: tuple[Language, ...] = ("ja", "en")


def phrase(english: str) -> str:
    """Marks text for translation. It is looked up later, once the reader's language is known."""
    return english


def translate(domain: str, language: Language, english: str) -> str:
    if isinstance(english, Words) and language == "ja":
        return english.ja
    return _kept(domain, language).gettext(english)


def _catalogue(domain: str, language: Language) -> gettext.NullTranslations:
    catalogue = gettext.translation(domain, Path(__file__).parent / "locale", [language], fallback=True)
    if domain == "rulings":
        catalogue.add_fallback(_catalogue("league", language))
        catalogue.add_fallback(_catalogue("people", language))
        catalogue.add_fallback(_catalogue("limits", language))
        catalogue.add_fallback(_catalogue("replies", language))
        catalogue.add_fallback(_catalogue("running", language))
        catalogue.add_fallback(_catalogue("chushogi", language))
        catalogue.add_fallback(_catalogue("ranks", language))
        catalogue.add_fallback(_catalogue("editions", language))
        catalogue.add_fallback(_catalogue("titles", language))
        catalogue.add_fallback(_catalogue("ledger", language))
    return catalogue


# Only whole chains are kept. Two threads that chained the same kept parts would close them into a ring.
_kept = cache(_catalogue)


def language_of(tag: str) -> Language:
    """Japanese if a locale's name or an Accept-Language header starts with it, else English."""
    return "ja" if tag.startswith("ja") else "en"
