"""A table to export, headed as the sheet that imports it."""

from collections.abc import Iterable, Sequence

from kiin.files.sheets.columns import Layout
from kiin.files.sheets.writer import Cell, Table
from kiin.presentation.language import Language, translate
from kiin.presentation.wording.terms import DOMAIN


def table(title: str, layout: Layout, rows: Iterable[Sequence[Cell]], language: Language) -> Table:
    return Table(translate(DOMAIN, language, title), layout.headers(language), list(rows))


def word(english: str, japanese: str, language: Language) -> str:
    """For a cell that the reader must know again, so that no catalogue may change it."""
    return japanese if language == "ja" else english
