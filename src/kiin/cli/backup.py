"""`kiin backup`."""

import sqlite3
from pathlib import Path

import click
from django.conf import settings
from django.db import Error

from kiin.cli.data import data_option, existing, refusals_as_errors
from kiin.cli.output import say
from kiin.presentation import terminal
from kiin.site.club import connect, database_url, explaining_faults
from kiin.storage import backup as backups
from kiin.storage.engines.sqlite import KEPT_ELSEWHERE


@click.command()
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False))
@data_option
def backup(file: Path, data: Path) -> None:
    """Copy the whole club into one file, even while it is served.

    The file holds members' addresses and the club's secret key, so keep it private.
    """
    if file.resolve().parent == existing(data).resolve():
        raise click.UsageError("Write the backup outside the data folder.")
    try:
        with refusals_as_errors():
            if database_url() or (data / KEPT_ELSEWHERE).exists():
                _reach_postgresql(data)
            backups.write(data, file)
    except (OSError, sqlite3.Error, Error) as error:
        raise click.ClickException(f"The backup was not made: {error}") from None
    say(terminal.BACKED_UP, file=file)


def _reach_postgresql(data: Path) -> None:
    connect(data)
    with explaining_faults(data):
        if settings.KIIN_ENGINE.is_empty():
            raise click.ClickException("There is no club in the database that KIIN_DATABASE_URL names.")
        settings.KIIN_ENGINE.secret_key()
