"""`kiin member`."""

import sys
from pathlib import Path

import click

from kiin.cli.data import club_in, data_option, existing
from kiin.cli.output import say, terminal_language
from kiin.files.sheets.faults import SheetError
from kiin.presentation import terminal
from kiin.presentation.sheet_faults import describe
from kiin.presentation.sheet_text import visible


@click.group()
def member() -> None:
    """Add members, and give them API tokens or password links."""


@member.command("import")
@click.argument("file", type=click.Path(path_type=Path, exists=True, dir_okay=False))
@data_option
def import_(file: Path, data: Path) -> None:
    """Add the members of a CSV, TSV or xlsx sheet.

    \b
    Only the name is needed:
      name 氏名, email メール, go_rank 囲碁段級位 or rating 点数,
      shogi_rank 将棋段級位, chushogi_rank 中将棋段級位

    If any row has a fault, nobody is added. Importing a sheet again adds only its new rows.
    """
    with club_in(data):
        from kiin.services.importing.members import import_members

        try:
            imported = import_members(file)
        except SheetError as error:
            click.echo("\n".join(describe(error.faults, terminal_language())), err=True)
            sys.exit(1)
    say(terminal.IMPORTED, added=imported.added, present=imported.present)
    if imported.unread_columns:
        say(terminal.UNREAD_COLUMNS, columns=visible(", ".join(imported.unread_columns)))


@member.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@data_option
def token(names: tuple[str, ...], data: Path) -> None:
    """Print a new API token for each member, one on a line."""
    with club_in(existing(data)):
        from kiin.services import credentials, members

        click.echo("\n".join(credentials.issue_tokens([members.named(name) for name in names])))


@member.command()
@click.argument("name")
@data_option
def link(name: str, data: Path) -> None:
    """Print the path of a one-time link that sets a member's password.

    An administrator can make these in the browser. This is for when none can sign in.
    """
    with club_in(existing(data)):
        from django.urls import reverse

        from kiin.services import credentials, members

        click.echo(reverse("set-password", args=[credentials.rescue_link(members.named(name))]))
