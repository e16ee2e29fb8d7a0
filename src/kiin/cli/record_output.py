"""What the commands that draw one game of a record share."""

import sys
from collections.abc import Callable

import click

from kiin.cli.output import terminal_language
from kiin.files.record_convert import WrongTarget, chosen_games, write_record_file
from kiin.files.record_tree import tree_of
from kiin.presentation.language import LANGUAGES, Language
from kiin.presentation.record_faults import fault_line
from kiin.records.protocol import Fault, Unreadable
from kiin.records.tree import GameTree

game_option = click.option(
    "--game", "number", metavar="N", type=click.IntRange(1), default=1, help="The file's Nth game."
)
language_option = click.option(
    "--language", type=click.Choice(LANGUAGES), help="Of the captions. The default is the locale's."
)


def write_drawing(
    file: str, number: int, encoding: str | None, output: str, draw: Callable[[GameTree], bytes]
) -> None:
    """Exits. A game with an illegal move is drawn up to that move, with status 1."""
    language: Language = terminal_language()

    def report(name: str, fault: Fault) -> None:
        click.echo(fault_line(name, fault, language), err=True)

    try:
        (game,) = chosen_games(file, encoding, number)
        if isinstance(game, Fault):
            report(file, game)
            sys.exit(1)
        for fault in filter(None, (game.illegal, *game.notes)):
            report(file, fault)
        data = draw(tree_of(game))
    except (WrongTarget, Unreadable) as error:
        report(file, error.fault)
        sys.exit(2 if isinstance(error, WrongTarget) else 1)
    if failure := write_record_file(output, data):
        report(output, failure)
    sys.exit(1 if failure or game.illegal else 0)
