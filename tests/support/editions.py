"""Amending a book as its officer would."""

import re
from html import unescape

from tests.support.visitor import words

_TYPED = re.compile(r'<input type="(?:text|number|date|hidden)" name="([^"]+)"(?: value="([^"]*)")?')
_CHECKED = re.compile(r'<input type="radio" name="([^"]+)" value="([^"]*)"[^>]* checked')
_SELECTED = re.compile(r'<select name="([^"]+)".*?<option value="([^"]*)" selected', re.S)


def form_of(officer, book):
    return fields_in(officer.get(f"/office/editions/{book}").text)


def fields_in(page):
    """As the page fills them in."""
    found = {
        name: unescape(value) for each in (_TYPED, _CHECKED, _SELECTED) for name, value in each.findall(page)
    }
    return {name: value for name, value in found.items() if name != "csrfmiddlewaretoken"}


def amend(officer, book, step="adopt", **changes):
    """Answers the words of the page that follows. With no `step`, that is the effect."""
    fields = form_of(officer, book) | {"reason": "架空の総会", "step": step} | changes
    return words(officer.post(f"/office/editions/{book}", **fields))
