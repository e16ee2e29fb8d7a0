"""`kiin restore`."""

from pathlib import Path

import click
from django.conf import settings
from django.db import Error

from kiin.cli.data import data_option, refusals_as_errors
from kiin.cli.output import say
from kiin.presentation import terminal
from kiin.site.club import connect, database_url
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
        with refusals_as_errors():
            (_into_postgresql if database_url() else backup.restore)(file, data)
    except (OSError, Error) as error:
        raise click.ClickException(f"{file} was not restored: {error}") from None
    say(terminal.RESTORED, folder="PostgreSQL" if database_url() else data)


def _into_postgresql(file: Path, data: Path) -> None:
    with backup.unpacked(file) as scratch:
        connect(data)
        from kiin.storage import transfer

        transfer.from_folder(scratch, settings.KIIN_ENGINE)
    # From now on, this folder is not taken for a club on SQLite.
    settings.KIIN_ENGINE.secret_key()
