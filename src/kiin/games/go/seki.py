"""Seki: groups that the players have left on the board although they cannot make two eyes.

Open dame prove nothing, since games are counted with ordinary dame unfilled. So each side is given every
dame that it could play on, and only a group that lacks two eyes even then can be in seki.
"""

from kiin.games.go.dame import Camp, capturable_stones, playable_dame
from kiin.games.go.eyes import forced_connections, has_two_eyes
from kiin.games.go.grid import Grid


def find_seki(grid: Grid, black: Camp, white: Camp, dame: int) -> int:
    """The points, of either colour, that groups in seki enclose."""
    weak_black = _without_two_eyes(grid, black, white, dame)
    weak_white = _without_two_eyes(grid, white, black, dame)
    black_eyes = _eyes_in_seki(grid, black, weak_black, weak_white & white.stones, dame)
    white_eyes = _eyes_in_seki(grid, white, weak_white, weak_black & black.stones, dame)
    return black_eyes | white_eyes


def _eyes_in_seki(grid: Grid, camp: Camp, weak: int, weak_enemies: int, dame: int) -> int:
    facing = grid.around(weak_enemies | grid.around(weak_enemies) & dame)
    deadlocked = grid.flood(weak & camp.stones & facing, weak)
    # By marking stones inside a group as dead, the players say that it has won its fight.
    victorious = grid.flood(weak & camp.captives, weak)
    return (deadlocked | weak & ~victorious) & camp.enclosed


def _without_two_eyes(grid: Grid, camp: Camp, enemy: Camp, dame: int) -> int:
    """The groups of one side that cannot make two eyes, with the empty points that hold each together."""
    playable = playable_dame(grid, camp, dame)
    # Dead stones that nobody has marked yet must not turn the group around them into a seki.
    prey = capturable_stones(grid, camp, enemy, dame, playable)
    playable |= prey | grid.around(prey) & dame

    # Dame become eye space if the side can wall them off from the enemy.
    front = grid.around(enemy.stones ^ prey) & dame
    room = (dame | prey) & ~front & ~grid.around(front & ~playable)
    walls = camp.stones | playable & ~room
    space = camp.enclosed | room
    eyes = space ^ forced_connections(grid, walls, space, among=space)

    weak = 0
    for group in grid.regions(grid.flood(camp.stones, walls | space)):
        if not has_two_eyes(grid, eyes & group, camp.captives | prey):
            weak |= group
    return weak
