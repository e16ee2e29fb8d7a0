"""The rows of an Excel workbook.

A few kilobytes of xlsx can ask for gigabytes, by one far-off cell or one long text used many times, and
calamine aborts its process when memory runs out. So it runs in a process of its own: see `workbook_process`.
"""

import io
import subprocess
import sys
import zipfile
from collections.abc import Iterator

import msgspec

from kiin.files.children import children
from kiin.files.sheets import limits
from kiin.files.sheets.columns import Header, Layout
from kiin.rulings import Refused, Ruling, refusal

_Answer = Ruling | list[tuple[str, list[list[str]]]]


def read_workbook(data: bytes, layout: Layout) -> tuple[Header, Iterator[list[str]]]:
    """The header and the rows under it, from the one visible tab that has the columns. Raises Refused."""
    if _unpacked_size(data) > limits.UNPACKED_MEGABYTES * limits.MEGABYTE:
        raise refusal("sheet_workbook_too_large", megabytes=limits.UNPACKED_MEGABYTES)
    tabs = [(name, layout.find_header(rows), rows) for name, rows in _tabs(data) or [("", [])]]
    complete = [name for name, header, _ in tabs if not header.missing]
    if len(complete) > 1:
        raise refusal("sheet_several_tabs", tabs=", ".join(complete))
    _, header, rows = max(tabs, key=lambda tab: (not tab[1].missing, len(tab[1].places)))
    return header, iter(rows[header.row :])


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return 0  # an .xls, or a damaged file: calamine tells which


def _tabs(data: bytes) -> list[tuple[str, list[list[str]]]]:
    # -P keeps Python files in the working folder from being imported.
    command = [sys.executable, "-P", "-m", f"{__package__}.workbook_process"]
    too_large = refusal("sheet_workbook_too_large", megabytes=limits.UNPACKED_MEGABYTES)
    try:
        done = children.run(
            command, data, limits.WORKBOOK_SECONDS, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
    except subprocess.TimeoutExpired:
        raise too_large from None
    if done.returncode == 1:  # an exception; running out of memory ends it in other ways
        raise refusal("sheet_workbook_unreadable")
    if done.returncode != 0:
        raise too_large
    answer: _Answer = msgspec.msgpack.decode(done.stdout, type=_Answer)
    if isinstance(answer, Ruling):
        raise Refused(answer)
    return answer
