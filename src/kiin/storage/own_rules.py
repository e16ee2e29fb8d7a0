"""This process's copy of the club's settings and editions, so that neither a move nor a page reads them.

The writer looks for a change five times a second, and so sees what another process has stored.
"""

import json
import threading
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from kiin.catalogue.editions import SHELVES
from kiin.storage.asking import ask
from kiin.storage.models import Club, StoredEdition


class Profile(NamedTuple):
    """The columns of `Club` that have these names."""

    name: str
    time_zone: str
    language: str
    books_off: list[str]
    revision: int


_ROW = f"SELECT {', '.join(Profile._fields)} FROM {Club._meta.db_table}"
_profile = Profile("", "", "", [], -1)
# Or a thread that read earlier could put its copy over a newer one.
_refreshing = threading.Lock()


def profile() -> Profile:
    return _profile


def refresh() -> None:
    """Not from a unit, which may yet be rolled back."""
    global _profile
    with _refreshing:
        [(name, time_zone, language, books_off, revision)] = ask(_ROW)
        found = Profile(name, time_zone, language, json.loads(books_off), revision)
        if found == _profile:
            return
        if found.revision != _profile.revision:
            stored = list(StoredEdition.objects.filter(withdrawn_at=None).order_by("number"))
            for book, shelf in SHELVES.items():
                shelf.fill((each.first_day, each.edition) for each in stored if each.book == book)
        # Django's defaults hold in every thread, whereas what is activated holds in only one.
        settings.TIME_ZONE, settings.LANGUAGE_CODE = found.time_zone, found.language
        timezone.get_default_timezone.cache_clear()  # type: ignore[attr-defined]
        _profile = found
