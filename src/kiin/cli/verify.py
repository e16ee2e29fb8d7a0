"""`kiin verify`."""

import sys
from pathlib import Path

import click

from kiin.cli.data import club_in, data_option, existing
from kiin.cli.output import say, terminal_language
from kiin.presentation import terminal
from kiin.presentation.sheet_text import visible
from kiin.presentation.wording import sentence


@click.command()
@data_option
def verify(data: Path) -> None:
    """Replay every game and result, and compare with what is stored. It works while the club is served.

    \b
    Examples:
      kiin verify
      kiin verify --data trial
    """
    is_clean = True
    with club_in(existing(data)):
        from kiin.services import verifying

        members, games = verifying.size()
        for fault in verifying.faults():
            is_clean = False
            click.echo(visible(sentence(fault, terminal_language())), err=True)
    if not is_clean:
        sys.exit(1)
    say(terminal.VERIFIED, members=members, games=games)
