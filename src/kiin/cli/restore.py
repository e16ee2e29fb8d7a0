"""`kiin restore`."""

from pathlib import Path

import click

from kiin.cli.data import data_option, refusals_as_errors
from kiin.cli.output import say
from kiin.presentation import terminal
from kiin.storage import backup


@click.command()
@click.argument("file", type=click.Path(path_type=Path, exists=True, dir_okay=False))
@data_option
def restore(file: Path, data: Path) -> None:
    """Make a club from a backup, in a data folder that is new or empty."""
    try:
        with refusals_as_errors():
            backup.restore(file, data)
    except OSError as error:
        raise click.ClickException(f"{file} was not restored: {error}") from None
    say(terminal.RESTORED, folder=data)
