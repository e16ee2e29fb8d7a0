"""How often each chain survives when the position is played out."""

from kiin.games.go.estimate.board import BLACK_STONE, EDGE, EMPTY, WHITE_STONE, Board
from kiin.games.go.estimate.playout import Playout, new_dice
from kiin.games.go.grid import Grid, each_point

# Playouts in each round, and how often a chain may have gone the other way and still count as settled.
_ROUNDS = ((10, 0.0), (12, 0.1), (20, 0.15), (30, 0.0))
_FEW_LIBERTIES = 2


def survival_rates(grid: Grid, black: int, white: int) -> dict[int, float]:
    """From each chain to the share of playouts that end with its place still its side's.

    After the first round, play is kept to the surroundings of the chains that are still in doubt.
    """
    board, dice = Board(grid, black, white), new_dice()
    empty = grid.everywhere ^ black ^ white
    doubtful = [*grid.regions(black), *grid.regions(white)]
    survived = dict.fromkeys(doubtful, 0.0)
    rates: dict[int, float] = {}
    area, played = empty, 0
    for playouts, tolerance in _ROUNDS:
        if not doubtful:
            break
        points = list(each_point(area))
        probes = [(chain, chain.bit_length() - 1) for chain in doubtful]
        for number in range(playouts):
            end = Playout(board, points, dice).finish(WHITE_STONE if number % 2 else BLACK_STONE)
            for chain, point in probes:
                survived[chain] += _share(end, point, board.colours[point])
        played += playouts
        rates |= {chain: survived[chain] / played for chain in doubtful}
        doubtful = [chain for chain in doubtful if tolerance < rates[chain] < 1 - tolerance]
        dead = sum(chain for chain, rate in rates.items() if rate < 0.5)
        area = _surroundings(grid, black, white, sum(doubtful), dead)
    return rates


def _share(end: Board, point: int, colour: int) -> float:
    if end.colours[point] != EMPTY:
        return end.colours[point] == colour
    around = {end.colours[other] for other in end.geometry.beside[point]}
    return (1 + (colour in around) - (EDGE - colour in around)) / 2


def _surroundings(grid: Grid, black: int, white: int, doubtful: int, dead: int) -> int:
    """The empty points that bear on these stones: the spaces that they touch, and their foes' liberties."""
    empty = grid.everywhere ^ black ^ white
    zone = grid.flood(doubtful, empty | dead)
    foes = grid.flood(grid.around(zone) & black, black) | grid.flood(grid.around(zone) & white, white)
    short = sum(
        chain
        for stones in (black, white)
        for chain in grid.regions(foes & stones)
        if (grid.around(chain) & empty & ~zone).bit_count() <= _FEW_LIBERTIES
    )
    return (zone | grid.around(short)) & empty
