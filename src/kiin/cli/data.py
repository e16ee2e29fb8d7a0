"""What the commands on a club's data share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from kiin.cli.output import terminal_language
from kiin.presentation.wording import explained
from kiin.rulings import Refused
from kiin.site.club import CannotStart, open_club, require_club
from kiin.storage.engines import Unusable

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path, file_okay=False),
    default="kiin-data",
    envvar="KIIN_DATA",
    show_default=True,
    help="The club's data folder.",
)


@contextmanager
def club_in(folder: Path, url: str | None = None, **options: Any) -> Iterator[None]:
    """Models and services can be imported only inside this."""
    with refusals_as_errors(), open_club(folder, url, **options):
        yield


@contextmanager
def refusals_as_errors() -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise click.ClickException(explained(refused.ruling, terminal_language())) from None
    except (CannotStart, Unusable) as error:
        raise click.ClickException(str(error)) from None


def existing(data: Path) -> Path:
    with refusals_as_errors():
        require_club(data)
    return data
