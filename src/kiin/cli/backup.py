"""`kiin backup`."""

import sqlite3
from pathlib import Path

import click
from django.db import Error

from kiin.cli.data import data_option, existing, refusals_as_errors
from kiin.cli.output import say
from kiin.presentation import terminal
from kiin.site.club import database_of
from kiin.storage import backup as backups


@click.command()
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False))
@data_option
def backup(file: Path, data: Path) -> None:
    """Copy the whole club into one file, even while it is served.

    The file holds members' addresses and the club's secret key, so keep it private.

    \b
    Examples:
      kiin backup club.zip
      kiin backup club.zip --data my-club
    """
    if file.resolve().parent == existing(data).resolve():
        raise click.UsageError("Write the backup outside the data folder.")
    if not file.parent.is_dir():
        raise click.UsageError(f"There is no folder {file.parent}.")
    try:
        with refusals_as_errors():
            backups.write_from(database_of(data), file)
    except (OSError, sqlite3.Error, Error) as error:
        raise click.ClickException(f"The backup was not made: {error}") from None
    say(terminal.BACKED_UP, file=file)
