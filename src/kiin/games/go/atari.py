"""The stones that the side to move can take at once."""

from kiin.games.go.position import GoPosition
from kiin.games.protocol import BLACK


def stones_taken(position: GoPosition) -> dict[str, tuple[str, ...]]:
    """For each point that is the last liberty of some of the opponent's groups, their stones."""
    grid = position.grid
    theirs = position.white if position.turn == BLACK else position.black
    empty = grid.everywhere ^ position.black ^ position.white
    # Most groups have a stone with two liberties of its own, and one flood rules all of those out.
    roomy = theirs & grid.beside_two(empty)
    taken: dict[int, int] = {}
    for group in grid.regions(theirs ^ grid.flood(roomy, theirs)):
        liberties = grid.around(group) & empty
        if liberties.bit_count() == 1:
            taken[liberties] = taken.get(liberties, 0) | group
    return {grid.names[point.bit_length() - 1]: grid.names_of(stones) for point, stones in taken.items()}
