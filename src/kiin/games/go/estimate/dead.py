"""The dead stones of a finished game.

Playouts give each chain's chance to live. That both sides have passed says more: a group that was left to
live has walled its eyes in, and one that lies open among the enemy was given up.
"""

from collections.abc import Iterator

from kiin.games.go.counting import find_territory
from kiin.games.go.estimate.survival import survival_rates
from kiin.games.go.eyes import forced_connections, has_two_eyes
from kiin.games.go.grid import Grid

# The share of playouts that a group must survive to be called alive.
_WITH_EYES = 0.15
_AT_FIRST = 0.35
_EVEN = 0.5
_LYING_OPEN = 0.9
_MOST_DAME_IN_SEKI = 4


def find_dead(grid: Grid, black: int, white: int) -> int:
    if not black or not white:
        return 0
    rates = survival_rates(grid, black, white)
    dead = sum(chain for chain, rate in rates.items() if rate < _AT_FIRST)
    doubtful = sum(chain for chain, rate in rates.items() if _WITH_EYES <= rate < _LYING_OPEN)
    groups = {group: _mean_rate(group, rates) for group in _groups(grid, black, white, doubtful)}
    # The smallest go first: stray stones die in a territory more often than they kill its walls.
    for group in sorted(groups, key=int.bit_count) * 2:
        own, other = (black, white) if group & black else (white, black)
        lives = groups[group] >= _rate_needed(grid, group, own, other, dead & ~group)
        dead = dead & ~group if lives else dead | group
    return _without_spared(grid, black, white, dead)


def _groups(grid: Grid, black: int, white: int, stones: int) -> Iterator[int]:
    """These stones, gathered by colour and by the liberties that they share or that touch."""
    empty = grid.everywhere ^ black ^ white
    for side in (stones & black, stones & white):
        yield from (region & side for region in grid.regions(side | grid.around(side) & empty))


def _mean_rate(group: int, rates: dict[int, float]) -> float:
    return sum(rate * (chain & group).bit_count() for chain, rate in rates.items()) / group.bit_count()


def _rate_needed(grid: Grid, group: int, own: int, other: int, dead: int) -> float:
    friends, foes = own & ~dead, other & ~dead
    space = grid.everywhere ^ friends ^ foes
    dame = grid.flood(grid.around(foes) & space, space)
    enclosed = space ^ dame
    # A group that is one move from friends is worth what the playouts say.
    if grid.around(grid.around(group) & dame & ~dead) & friends & ~grid.flood(group, friends | enclosed):
        return _EVEN
    eyes = enclosed & grid.flood(group, friends | enclosed)
    eyes ^= forced_connections(grid, friends, eyes, among=eyes)
    if eyes and has_two_eyes(grid, eyes, other & dead):
        return _WITH_EYES
    shared = grid.flood(grid.around(group) & dame, dame)
    return _EVEN if shared.bit_count() <= _MOST_DAME_IN_SEKI else _LYING_OPEN


def _without_spared(grid: Grid, black: int, white: int, dead: int) -> int:
    """Stones are not taken off in a seki, nor where they stand one move from their living friends."""
    empty = grid.everywhere ^ black ^ white
    spared = dead & find_territory(grid, black, white, dead).seki
    for stones in (black, white):
        links = grid.around(stones & ~dead) & empty
        spared |= grid.around(links) & stones & dead
    return dead & ~(grid.flood(spared & black, black) | grid.flood(spared & white, white))
