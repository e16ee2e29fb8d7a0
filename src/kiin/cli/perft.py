"""`kiin perft`: count the lines of legal play, to test a move generator against another."""

import sys

import click

from kiin.catalogue.rule_sets import LINE_COUNTERS
from kiin.cli.output import terminal_language
from kiin.cli.record_options import rules_option
from kiin.games.protocol import ImpossiblePosition
from kiin.presentation.record_faults import fault_line
from kiin.records.protocol import Unreadable

# Far beyond what can finish from a real position, and within the stack for a forced one.
_DEEPEST = 30


@click.command()
@click.argument("game", type=click.Choice(list(LINE_COUNTERS)))
@click.argument("depth", type=click.IntRange(0, _DEEPEST))
@click.option("--sfen", metavar="SFEN", help="The position to count from, in place of the usual first one.")
@rules_option
def perft(game: str, depth: int, sfen: str | None, rules: str | None) -> None:
    """Count the lines of legal play of DEPTH moves.

    Shogi's rule sets differ only in how a game ends, so they give the same count. In chu shogi each
    route of a two-step move counts, and a line stops where the game ends.

    \b
    Examples:
      kiin perft shogi 4
      kiin perft chushogi 3 --rules lishogi
      kiin perft shogi 2 --sfen "4k4/9/4P4/9/9/9/9/9/4K4 b G 1"
    """
    try:
        click.echo(LINE_COUNTERS[game](sfen, depth, rules))
    except ImpossiblePosition as error:
        fault = Unreadable(error.reason, None, **error.facts).fault
        click.echo(fault_line("--sfen", fault, terminal_language()), err=True)
        sys.exit(1)
