"""Going through a correction's preview, and importing a sheet that is given as text."""

import re

from kiin.files.sheets.reader import parse_sheet
from kiin.services.importing.kind import Order
from kiin.services.importing.registry import KINDS
from tests.support.visitor import words


def confirmed(post):
    preview = post(reason="記入の誤り")
    seen = re.search(r'name="seen" value="(\w+)"', preview.text)
    assert seen, words(preview)
    return words(preview), words(post(reason="記入の誤り", seen=seen[1]))


def imported(name, text, *, is_preview=False):
    kind = KINDS[name]
    sheet = parse_sheet(text if isinstance(text, bytes) else text.encode(), "sheet.csv", kind.layout)
    return (kind.preview if is_preview else kind.apply)(sheet, Order())
