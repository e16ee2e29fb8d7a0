"""The rows of a CSV or TSV file."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress

from kiin.files.sheets import limits
from kiin.files.sheets.columns import Header, Layout
from kiin.files.text import decode
from kiin.rulings import refusal

_DELIMITERS = ",\t;"
_HEAD_CHARACTERS = 100_000


class BrokenRow(Exception):
    """The next row's quotation marks do not pair up, so nothing after it can be trusted."""


def read_delimited(data: bytes, layout: Layout) -> tuple[Header, Iterator[list[str]]]:
    """The header and the rows under it. Raises Refused, and the rows raise BrokenRow."""
    try:
        text = decode(data)
    except UnicodeError:
        raise refusal("sheet_not_text") from None
    head = text[:_HEAD_CHARACTERS]
    line_count = max(text.count("\n"), text.count("\r"))
    if line_count > limits.ROWS:
        raise refusal("sheet_too_many_rows", most=limits.ROWS)

    # The right delimiter is the one that makes a header, so nothing has to be guessed from the data.
    headers = {each: layout.find_header(_leniently(_lines(head), each)) for each in _DELIMITERS}
    delimiter = max(headers, key=lambda each: (not headers[each].missing, len(headers[each].places)))
    header = headers[delimiter]
    if not header.places and "\0" in head:
        raise refusal("sheet_not_text")
    if max(text.count(delimiter), line_count * len(header.cells)) > limits.CELLS:
        raise refusal("sheet_too_many_cells", most=limits.CELLS)

    lines = _lines(text)
    for _ in zip(range(header.row), _leniently(lines, delimiter), strict=False):
        pass
    return header, _strictly(lines, delimiter)


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text, newline="")


def _leniently(lines: Iterator[str], delimiter: str) -> Iterator[list[str]]:
    # A title may use quotation marks as prose does.
    with suppress(csv.Error):
        yield from csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _strictly(lines: Iterator[str], delimiter: str) -> Iterator[list[str]]:
    # Read leniently, one unclosed quotation mark in a remark would swallow the games after it.
    try:
        yield from csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    except csv.Error:
        raise BrokenRow from None
