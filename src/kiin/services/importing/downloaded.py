"""Exporting a sheet from the server, where games may be going on."""

from functools import partial

from django.db.models import Max

from kiin.files.sheets.writer import as_csv, as_xlsx
from kiin.presentation.language import Language
from kiin.services import errands
from kiin.services.importing.registry import KINDS
from kiin.storage.models import OfficialResult, Result

# A workbook of these takes about as long as starting another process does.
_MOST_ROWS_WRITTEN_HERE = 20_000
_LONG_TABLES = {"go-results": Result, "chushogi-results": OfficialResult}


def file_of(kind: str, language: Language, *, is_workbook: bool) -> bytes:
    """For a kind that has an export."""
    job = partial(_written, kind, language, is_workbook)
    return errands.run(job) if _most_rows(kind) > _MOST_ROWS_WRITTEN_HERE else job()


def _most_rows(kind: str) -> int:
    model = _LONG_TABLES.get(kind)
    return (model._base_manager.aggregate(last=Max("id"))["last"] or 0) if model else 0


def _written(kind: str, language: Language, is_workbook: bool) -> bytes:
    export = KINDS[kind].export
    assert export
    return as_xlsx([export(language)]) if is_workbook else as_csv(export(language))
