"""Go positions drawn as text: X is black, O is white, and lower case marks a stone as dead."""

from kiin.games.go.grid import grid_of
from kiin.games.go.position import GoPosition


def points_marked(diagram, marks):
    rows = [line.replace(" ", "") for line in diagram.strip().splitlines()]
    grid = grid_of(len(rows[0]), len(rows))
    return grid, sum(
        grid.bits[grid.point(column, row)]
        for row, line in enumerate(rows)
        for column, mark in enumerate(line)
        if mark in marks
    )


def position(diagram, **fields):
    grid, black = points_marked(diagram, "Xx")
    _, white = points_marked(diagram, "Oo")
    return GoPosition(grid, black=black, white=white, **fields)
