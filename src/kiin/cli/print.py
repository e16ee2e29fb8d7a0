"""`kiin print`: a game's record sheet."""

import click

from kiin.cli.output import terminal_language
from kiin.cli.record_options import encoding_option
from kiin.cli.record_output import game_option, language_option, write_drawing
from kiin.presentation.language import Language
from kiin.presentation.record_sheet import record_sheet


@click.command()
@click.argument("file", type=click.Path(readable=False))
@click.option("-o", "--output", metavar="OUT", required=True, help="The PDF to write.")
@click.option(
    "--per-figure", metavar="N", type=click.IntRange(10, 400), default=100, help="Go moves in a figure (100)."
)
@game_option
@language_option
@encoding_option
def print(  # noqa: A001 - the command's name
    file: str, output: str, per_figure: int, number: int, language: Language | None, encoding: str | None
) -> None:
    """Write a game's record sheet (棋譜用紙) as an A4 PDF.

    Go has figures of numbered stones. Shogi has the list of moves and the last position.

    \b
    Examples:
      kiin print game.kif -o game.pdf
      kiin print game.sgf --per-figure 50 --language ja -o game.pdf
    """
    if not output.lower().endswith(".pdf"):
        raise click.BadParameter("The name must end in .pdf.", param_hint="--output")
    wording = language or terminal_language()
    write_drawing(file, number, encoding, output, lambda tree: record_sheet(tree, wording, per_figure))
