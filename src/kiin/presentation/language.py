"""Look-up of wording in the gettext catalogues under `locale/`. English is the source language."""

import gettext
from functools import cache
from pathlib import Path
from typing import Literal

Language = Literal["ja", "en"]
LANGUAGES: tuple[Language, ...] = ("ja", "en")


def phrase(english: str) -> str:
    """Marks text for translation. It is looked up later, once the reader's language is known."""
    return english


def translate(domain: str, language: Language, english: str) -> str:
    return _catalogue(domain, language).gettext(english)


@cache
def _catalogue(domain: str, language: Language) -> gettext.NullTranslations:
    """Two threads may make it at once. If they chained the same objects, the chain would become a loop."""
    catalogue = _read(domain, language)
    if domain == "rulings":
        catalogue.add_fallback(_read("league", language))
        catalogue.add_fallback(_read("people", language))
        catalogue.add_fallback(_read("limits", language))
        catalogue.add_fallback(_read("replies", language))
        catalogue.add_fallback(_read("chushogi", language))
        catalogue.add_fallback(_read("ranks", language))
        catalogue.add_fallback(_read("editions", language))
        catalogue.add_fallback(_read("titles", language))
        catalogue.add_fallback(_read("ledger", language))
    return catalogue


def _read(domain: str, language: Language) -> gettext.NullTranslations:
    return gettext.translation(domain, Path(__file__).parent / "locale", [language], fallback=True)


def language_of(tag: str) -> Language:
    """Japanese if a locale's name or an Accept-Language header starts with it, else English."""
    return "ja" if tag.startswith("ja") else "en"
