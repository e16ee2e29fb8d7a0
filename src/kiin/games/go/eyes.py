"""What enclosed space is worth to the stones around it: real eyes, and false ones that must be filled."""

from kiin.games.go.grid import Grid, each_point

# The rabbity six is the largest shape that one stone can reduce to a single eye.
LARGEST_SINGLE_EYE = 6
SQUARE_FOUR = 4


def forced_connections(grid: Grid, stones: int, space: int, among: int) -> int:
    """Which of the points `among` these stones must connect on, once all their liberties are in `space`."""
    filled = 0
    unseen = stones & grid.around(among)
    while unseen:
        chain = grid.flood(unseen & -unseen, stones)
        liberties = grid.around(chain) & space
        # Connecting takes a liberty from the joined chain, which may then have to connect again.
        while liberties.bit_count() == 1 and grid.around(liberties & among) & stones & ~chain:
            filled |= liberties
            stones |= liberties
            space ^= liberties
            chain = grid.flood(chain | liberties, stones)
            liberties = grid.around(chain) & space
        unseen &= ~chain
    return filled


def has_two_eyes(grid: Grid, space: int, intruders: int) -> bool:
    """Whether a group can make two eyes of this space, moving first, with these enemy stones in it."""
    if space.bit_count() > LARGEST_SINGLE_EYE or _is_divided(grid, space):
        return True
    vital = [bit for point in each_point(space) if _is_divided(grid, space ^ (bit := grid.bits[point]))]
    if not vital:
        # Only blocks cannot be cut by one stone. The rectangular six lives, and smaller ones do not.
        return space.bit_count() > SQUARE_FOUR
    return len(vital) > 1 or not vital[0] & intruders


def _is_divided(grid: Grid, space: int) -> bool:
    return grid.flood(space & -space, space) != space
