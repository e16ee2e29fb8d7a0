"""`kiin mail`."""

import sys
from pathlib import Path

import click

from kiin.cli.data import club_in, data_option, existing
from kiin.cli.output import say, terminal_language
from kiin.files.mail.incoming import MOST_BYTES
from kiin.presentation import terminal
from kiin.presentation.language import translate
from kiin.presentation.wording import explained

# EX_TEMPFAIL, at which a mail server keeps the message and tries again.
_TRY_AGAIN = 75
_BUSY_SECONDS = 5


@click.group()
def mail() -> None:
    """Take in a message, or try the mail settings.

    \b
    Examples:
      kiin mail check
      kiin mail receive < reply.eml
    """


@mail.command()
@data_option
def receive(data: Path) -> None:
    """Take one message on standard input, as from a mail server's pipe.

    \b
    Exit status:
      0   it was acted on, or is to be ignored
      1   it cannot be read, and is from nobody whom Kiin could tell
      75  it was not stored, so the mail server should try again

    \b
    Examples:
      kiin mail receive < reply.eml
      kiin mail receive --data my-club < reply.eml
    """
    message = sys.stdin.buffer.read(MOST_BYTES + 1)
    try:
        with club_in(existing(data), busy_seconds=_BUSY_SECONDS):
            from kiin.services.mail import inbox

            handled, fault = inbox.receive(message)
    except Exception as error:  # noqa: BLE001
        # Whatever went wrong here, any other status would bounce a member's move.
        click.echo(f"Error: {error}", err=True)
        sys.exit(_TRY_AGAIN)
    if fault:
        click.echo(explained(fault, terminal_language()), err=True)
        sys.exit(1 if handled == inbox.Handled.IGNORED else 0)


@mail.command()
@click.option("--wait", type=click.IntRange(0), default=60, show_default=True, help="Seconds to wait for it.")
@data_option
def check(wait: int, data: Path) -> None:
    """Send the club a message and fetch it, and say what is wrong.

    \b
    The settings are in the environment:
      KIIN_MAIL_URL     smtps://USER:PASSWORD@HOST, smtp://… or file:///DIR
      KIIN_MAILBOX_URL  imaps://USER:PASSWORD@HOST or imap://…
      KIIN_MAIL_FROM    the club's address, if it is not USER
      KIIN_MAIL_PLUS    off, if the mailbox does not take box+anything@

    \b
    Examples:
      kiin mail check
      kiin mail check --wait 300
    """
    with club_in(data):
        from kiin.mail import checking

        try:
            for wording, values in checking.check(wait):
                say(wording, **values)
        except checking.Failed as failed:
            wording, values = failed.args
            raise click.ClickException(
                translate(terminal.DOMAIN, terminal_language(), wording).format_map(values)
            ) from None
