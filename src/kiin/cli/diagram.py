"""`kiin diagram`: draw a position from a game record."""

import click

from kiin.cli.output import terminal_language
from kiin.cli.record_options import encoding_option
from kiin.cli.record_output import game_option, language_option, write_drawing
from kiin.files.record_convert import WrongTarget
from kiin.games.protocol import BLACK, SIDES, Side
from kiin.presentation.language import Language
from kiin.presentation.record_pictures import diagram_png, diagram_svg
from kiin.records.tree import GameTree


@click.command()
@click.argument("file", type=click.Path(readable=False))
@click.option("-o", "--output", metavar="OUT", required=True, help="The picture to write: .svg or .png.")
@click.option("--move", metavar="N", type=click.IntRange(0), help="After move N. The default is the last.")
@click.option("--from", "first", metavar="N", type=click.IntRange(1), help="Number Go stones from move N on.")
@click.option(
    "--near", type=click.Choice(SIDES), default=BLACK, help="Shogi's side at the foot of the board."
)
@game_option
@language_option
@encoding_option
def diagram(
    file: str,
    output: str,
    move: int | None,
    first: int | None,
    near: Side,
    number: int,
    language: Language | None,
    encoding: str | None,
) -> None:
    """Draw a position from a game record, as SVG or PNG.

    \b
    Examples:
      kiin diagram game.kif --move 45 -o move45.png
      kiin diagram game.sgf --from 51 --move 80 -o figure2.svg
    """
    if not output.lower().endswith((".svg", ".png")):
        raise click.BadParameter("The name must end in .svg or .png.", param_hint="--output")
    if first and move is not None and first > move:
        raise click.BadParameter(f"It must not be later than --move, which is {move}.", param_hint="--from")

    def draw(tree: GameTree) -> bytes:
        last = tree.nodes[tree.main_end].number
        if max(move or 0, first or 0) > last:
            raise WrongTarget("no_such_move", moves=last)
        node = tree.main_end if move is None else tree.after_move(move)
        arguments = (tree, language or terminal_language(), node, first, near)
        return (
            diagram_png(*arguments) if output.lower().endswith(".png") else diagram_svg(*arguments).encode()
        )

    write_drawing(file, number, encoding, output, draw)
