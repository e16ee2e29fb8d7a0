"""`kiin restore`."""

from pathlib import Path

import click
from django.db import Error

from kiin.cli.data import data_option, refusals_as_errors
from kiin.cli.output import say
from kiin.presentation import terminal
from kiin.site.club import database_of, database_url
from kiin.storage import backup


@click.command()
@click.argument("file", type=click.Path(path_type=Path, exists=True, dir_okay=False))
@data_option
def restore(file: Path, data: Path) -> None:
    """Make a club from a backup, in an empty data folder, or in the empty database of KIIN_DATABASE_URL.

    \b
    Examples:
      kiin restore club.zip
      kiin restore club.zip --data trial
    """
    try:
        with refusals_as_errors(), backup.unpacked(file) as files:
            database_of(data).fill_from(files)
    except (OSError, Error) as error:
        raise click.ClickException(f"{file} was not restored: {error}") from None
    say(terminal.RESTORED, folder="PostgreSQL" if database_url() else data)
