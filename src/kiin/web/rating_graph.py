"""Where a rating history's points and rules go on a graph, as percentages of its size."""

from collections.abc import Sequence
from typing import NamedTuple

_STEPS = (10, 25, 50, 100, 250, 500, 1000, 2500)
_MOST_BANDS = 4


class Rule(NamedTuple):
    rating: int
    y: str


class Graph(NamedTuple):
    line: str
    rules: list[Rule]
    last_y: str


def plot(ratings: Sequence[int]) -> Graph | None:
    """One step to the right for each game, oldest first. A single rating makes no graph."""
    if len(ratings) < 2:
        return None
    least, most = min(ratings), max(ratings)
    step = next((step for step in _STEPS if most - least <= step * (_MOST_BANDS - 1)), _STEPS[-1])
    bottom, top = least // step * step, (most // step + 1) * step

    def height(rating: int) -> str:
        return f"{100 * (top - rating) / (top - bottom):.1f}"

    points = (
        f"{100 * game / (len(ratings) - 1):.1f},{height(rating)}" for game, rating in enumerate(ratings)
    )
    rules = [Rule(rating, height(rating)) for rating in range(bottom, top + 1, step)]
    return Graph(" ".join(points), rules, height(ratings[-1]))
