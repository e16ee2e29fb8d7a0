"""The figures side by side, the worst gap first."""

import re
from typing import NamedTuple

from benchmarks.speed.meter import Cost
from benchmarks.speed.sizes import SMALL

MOST_TIMES = 2
# These may read or write whole tables, but are no import, export or rebuild of them, so a page's goal holds.
# The sheet has one row in either club, the Go results are today's, and those who are merged have none.
_JUDGED_AS_PAGES = re.compile(r"GET /rank(ing|s)\?day|POST /(sheets|people)/|POST /go-results/(?!starts/)")


class Row(NamedTuple):
    """`allowed` is how many times the small club's time the large one may take."""

    interface: str
    name: str
    small: Cost
    large: Cost
    allowed: float
    may_grow: bool

    @property
    def ratio(self):
        return self.large.seconds / self.small.seconds

    @property
    def has_more_queries(self):
        return not self.may_grow and self.large.queries > self.small.queries

    @property
    def is_missed(self):
        return self.ratio > self.allowed or self.has_more_queries

    def __str__(self):
        times = f"{1000 * self.small.seconds:9.1f}{1000 * self.large.seconds:9.1f}"
        queries = f"{self.small.queries:6}{self.large.queries:6}{'!' if self.has_more_queries else ' '}"
        mark = "MISS" if self.is_missed else ""
        return (
            f"{mark:4}{self.ratio:7.1f}{self.allowed:5.0f}{times}{queries}{self.large.steps // 1000:7}"
            f"  {self.interface:8}{self.name}"
        )


def _growth(name, size):
    """How many times the small club's rows the large one has, of those that a whole feature reads."""
    is_of_a_term = "league" in name
    rows = "league_players" if is_of_a_term else "own_games" if "data.zip" in name else "results"
    return getattr(size, rows) / getattr(SMALL, rows)


def rows(small, large, size):
    found = [
        Row(interface, name, small[key], cost, _growth(name, size) if may_grow else MOST_TIMES, may_grow)
        for key, cost in large.items()
        for interface, name, is_whole in [key]
        for may_grow in [is_whole and not _JUDGED_AS_PAGES.match(name)]
        if isinstance(cost, Cost) and isinstance(small.get(key), Cost)
    ]
    return sorted(found, key=lambda row: (row.is_missed, row.ratio / row.allowed), reverse=True)


def failures(*clubs):
    return sorted(
        {f"{key[1]}: {cost}" for club in clubs for key, cost in club.items() if isinstance(cost, str)}
    )


def show(small, large, size):
    found = rows(small, large, size)
    print("                   CPU ms           queries   1,000s")
    print("      ratio goal    small    large small large  of steps")
    print(*found, sep="\n")
    print(f"{sum(not row.is_missed for row in found)} of {len(found)} meet their goal.")
    for failure in failures(small, large):
        print("FAILED", failure)
