"""What two passes have left unfinished: borders with a gap, and territory that needs a defensive move."""

from kiin.games.go.capture import can_be_caught, defence
from kiin.games.go.counting import find_territory
from kiin.games.go.dame import Camp, connecting_dame
from kiin.games.go.estimate.board import BLACK_STONE, EDGE, WHITE_STONE, Board
from kiin.games.go.grid import Grid, each_point

_LEAST_POINTS_FOR_A_GAP = 2


def find_open_borders(grid: Grid, black: int, white: int, dead: int) -> int:
    """The gaps through which a space that is nearly one side's meets the other's stones."""
    black, white = black & ~dead, white & ~dead
    space = grid.everywhere ^ black ^ white
    gaps = 0
    for own, other in ((black, white), (white, black)):
        front = grid.around(other) & space
        for inside in grid.regions(grid.flood(front, space) & ~front):
            rim = grid.around(inside)
            gap = (rim & front).bit_count()
            if inside.bit_count() >= _LEAST_POINTS_FOR_A_GAP * gap and (rim & own).bit_count() > gap:
                gaps |= rim & front
    return gaps


def find_weak_points(grid: Grid, black: int, white: int, dead: int) -> int:
    """Points counted as territory on which the owner must play (teire) once the dame are filled."""
    territory = find_territory(grid, black, white, dead)
    space = grid.everywhere ^ (black | white) & ~dead
    dame = grid.flood(grid.around(black & ~dead) & space, space) & grid.flood(
        grid.around(white & ~dead) & space, space
    )
    board = Board(grid, black, white)
    weak = 0
    for colour, stones, enclosed in (
        (BLACK_STONE, black, territory.black),
        (WHITE_STONE, white, territory.white),
    ):
        camp = Camp(stones & ~dead, enclosed, enclosed & dead)
        weak |= _defences(_with_dame_filled(board, colour, camp, dame & ~dead), colour, camp, dame)
    return weak


def _with_dame_filled(board: Board, owner: int, camp: Camp, dame: int) -> Board:
    """The owner connects where a dame allows it, and the other side takes the rest of those beside it."""
    board, grid = board.copy(), board.grid
    turns = (
        (owner, connecting_dame(grid, camp, dame)),
        (EDGE - owner, dame & grid.around(camp.stones)),
    )
    for colour, points in turns:
        for point in each_point(points):
            if (
                not board.colours[point]
                and board.liberties_after(point, colour) > 1
                and not _captures(board, point)
            ):
                board.play(point, colour)
    return board


def _captures(board: Board, point: int) -> bool:
    chains = (board.heads[other] for other in board.geometry.beside[point] if board.colours[other])
    return any(board.liberties[head] == board.grid.bits[point] for head in chains)


def _defences(board: Board, owner: int, camp: Camp, dame: int) -> int:
    grid, needed = board.grid, 0
    for chain in grid.regions(camp.stones):
        stone = chain.bit_length() - 1
        if board.liberties[board.heads[stone]] & dame or not can_be_caught(board, stone):
            continue
        point = defence(board, stone)
        if point is not None:
            board.play(point, owner)
            needed |= grid.bits[point]
    return needed & camp.enclosed
