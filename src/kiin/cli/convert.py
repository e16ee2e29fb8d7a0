"""`kiin convert`: write a game record in another format."""

import sys
from pathlib import Path

import click

from kiin.catalogue.formats import TARGETS
from kiin.cli.output import terminal_language
from kiin.cli.record_options import encoding_option, rules_option
from kiin.files.record_convert import WrongTarget, convert_record_file, write_record_file
from kiin.presentation.record_faults import fault_line

_FORMATS = list(dict.fromkeys(name for targets in TARGETS.values() for name in targets))


@click.command()
@click.argument("file", type=click.Path(readable=False))
@click.option(
    "--to",
    type=click.Choice(_FORMATS, case_sensitive=False),
    help="The new format. The default is the one that OUT ends in.",
)
@click.option("-o", "--output", metavar="OUT", help="The file to write, in place of standard output.")
@click.option("--game", "number", metavar="N", type=click.IntRange(1), help="Only the file's Nth game.")
@rules_option
@encoding_option
def convert(
    file: str, to: str | None, output: str | None, number: int | None, rules: str | None, encoding: str | None
) -> None:
    """Write a game record in another format.

    kif and ki2 are written in Shift_JIS, and the others in UTF-8. Whatever the new format cannot hold is
    named on standard error. Exit status: 0 if all is well, 1 if the record has a fault, 2 for a wrong call.

    \b
    Examples:
      kiin convert game.csa -o game.kif
      kiin convert games.usi --game 3 --to ki2u
      kiin convert old.sgf --to sgf -o utf8.sgf
    """
    to = to or Path(output or "").suffix[1:].lower()
    if to not in _FORMATS:
        raise click.UsageError(f"Give the new format with --to: {', '.join(_FORMATS)}.")
    if output and _is_same_file(file, output):
        raise click.BadParameter("That would replace the original. Give another name.", param_hint="--output")
    language = terminal_language()
    try:
        data, faults, notes = convert_record_file(file, to, encoding, number, rules)
    except WrongTarget as error:
        click.echo(fault_line(file, error.fault, language), err=True)
        sys.exit(2)
    for fault in (*faults, *notes):
        click.echo(fault_line(file, fault, language), err=True)
    if data is None:
        sys.exit(1)
    if output is None or output == "-":
        click.echo(data, nl=False)
    elif failure := write_record_file(output, data):
        click.echo(fault_line(output, failure, language), err=True)
        sys.exit(1)
    sys.exit(1 if faults else 0)


def _is_same_file(one: str, other: str) -> bool:
    try:
        return Path(one).is_file() and Path(one).samefile(other)
    except OSError:
        return False
