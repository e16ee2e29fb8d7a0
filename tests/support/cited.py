"""A ruling in one line, to be held against its book: `king_bared [federation bare-king]`."""

import pytest

from kiin.presentation.language import LANGUAGES
from kiin.presentation.wording import BOOKS, explained
from kiin.rulings import Refused


def cited(ruling):
    """Its code, book, clause and readings. It must also have the facts for its sentence in each language."""
    for language in LANGUAGES:
        assert "None" not in explained(ruling, language)
    if ruling.clause is None:
        return ruling.code
    assert set(ruling.readings) <= BOOKS[ruling.clause.book].readings.keys()
    return f"{ruling.code} [{' '.join((ruling.clause.book, ruling.clause.name, *ruling.readings))}]"


def told(ruling):
    return cited(ruling), ruling.facts


def refused(decide, *arguments, **options):
    with pytest.raises(Refused) as caught:
        decide(*arguments, **options)
    return caught.value.ruling
