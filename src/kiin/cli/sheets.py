"""What the commands that read sheets share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from kiin.files.sheets.faults import SheetError
from kiin.presentation.language import Language

SHEET = click.Path(path_type=Path, exists=True, dir_okay=False)


@contextmanager
def exit_on_faults(language: Language) -> Iterator[None]:
    """List all of a sheet's faults, and exit with status 1."""
    try:
        yield
    except SheetError as error:
        # Imported here, as the wording of every book is slow to load.
        from kiin.presentation.sheet_faults import describe

        click.echo("\n".join(describe(error.faults, language)), err=True)
        sys.exit(1)
