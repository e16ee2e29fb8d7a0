"""`kiin member`."""

from datetime import date
from pathlib import Path

import click

from kiin.cli.data import club_in, data_option, existing
from kiin.cli.import_ import date_option, file_argument, run_import
from kiin.cli.output import say
from kiin.presentation import terminal


@click.group()
def member() -> None:
    """Add members, give them API tokens or password links, and remove a second factor.

    \b
    Examples:
      kiin member import members.csv
      kiin member link "山田 太郎"
    """


@member.command("import")
@file_argument
@date_option
@data_option
def import_(file: Path, day: date | None, data: Path) -> None:
    """Add the members of a CSV, TSV or xlsx sheet.

    \b
    Only the name is needed:
      name 氏名, email メール, go_rank 囲碁段級位 or rating 点数, rating_date 点数基準日,
      shogi_rank 将棋段級位, chushogi_rank 中将棋段級位, chushogi_date 中将棋認定日, left 退会日

    If any row has a fault, nobody is added. Importing a sheet again adds only its new rows.

    \b
    Examples:
      kiin member import members.csv
      kiin member import 会員名簿.xlsx --date 2026-04-01
    """
    run_import("members", file, day, data, done=terminal.IMPORTED)


@member.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@data_option
def token(names: tuple[str, ...], data: Path) -> None:
    """Print a new API token for each member, one on a line.

    \b
    Examples:
      kiin member token "山田 太郎"
      kiin member token "山田 太郎" "佐藤 花子" > tokens.txt
    """
    with club_in(existing(data)):
        from kiin.services import credentials, members

        click.echo("\n".join(credentials.issue_tokens([members.named(name) for name in names])))


@member.command("first-link")
@data_option
def first_link(data: Path) -> None:
    """Print the path of a one-time link that makes the first administrator.

    `kiin serve` prints one too. This is for a server whose output nobody sees.

    \b
    Examples:
      kiin member first-link
    """
    with club_in(existing(data)):
        from django.urls import reverse

        from kiin.services import credentials

        if (secret := credentials.founding_link()) is None:
            raise click.ClickException("The club has an administrator. Use: kiin member link NAME")
        click.echo(reverse("found", args=[secret]))


@member.command()
@click.argument("name")
@data_option
def link(name: str, data: Path) -> None:
    """Print the path of a one-time link that sets a member's password.

    An administrator can make these in the browser. This is for when none can sign in.

    \b
    Examples:
      kiin member link "山田 太郎"
    """
    with club_in(existing(data)):
        from django.urls import reverse

        from kiin.services import credentials, members

        click.echo(reverse("set-password", args=[credentials.rescue_link(members.named(name))]))


@member.command("remove-second-factor")
@click.argument("name")
@data_option
def remove_second_factor(name: str, data: Path) -> None:
    """Turn off two-step sign-in for a member who has lost their phone and recovery codes.

    \b
    Examples:
      kiin member remove-second-factor "山田 太郎"
    """
    with club_in(existing(data)):
        from kiin.services import members, second_factor

        second_factor.turn_off(found := members.named(name))
        say(terminal.SECOND_FACTOR_REMOVED, name=found.name)
