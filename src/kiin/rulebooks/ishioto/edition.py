"""The book's figures and tables. A game stores the number of the edition that it is played under."""

from typing import Literal

from msgspec import Struct

from kiin.referee.clock import MINUTE, SECOND, TimeControl


class Edition(Struct, frozen=True):
    number: int = 1

    rated_sizes: tuple[int, ...] = (19,)
    rated_clocks: dict[str, TimeControl] = {}
    rated_gap_limit: int = 1350

    free_sizes: tuple[int, ...] = (19, 13, 9)
    free_main_minutes: tuple[int, ...] = (0, 5, 10, 15, 30, 45, 60)
    free_byoyomi_seconds: tuple[int, ...] = (30, 60)
    free_most_reserves: int = 10

    most_stones: int = 9
    even_komi: float = 6.5
    handicap_komi: tuple[int, ...] = (5, 4, 3, 2, 1, 0, -1, -2, -3, -4)

    absence_at_once: int = 3 * MINUTE
    absence_in_all: int = 9 * MINUTE

    base_gain: int = 12
    gain_per_100_points: int = 3
    rounding: Literal["half_up", "half_even", "down", "up"] = "half_up"  # G5
    least_gain: int | None = 0  # G6
    most_gain: int | None = None

    # The handicap table: a row for every 15 points of gap from 75 up, worth its lower bound plus 8.
    first_handicap_gap: int = 75
    points_per_komi: int = 15
    points_per_stone: int = 150
    value_above_row: int = 8

    # Each rank's lowest rating, strongest first.
    ranks: tuple[tuple[str, int], ...] = (
        ("八段", 4500),
        ("七段", 4200),
        ("六段", 3950),
        ("五段", 3750),
        ("四段", 3600),
        ("三段", 3450),
        ("二段", 3300),
        ("初段", 3150),
        *((f"{kyu}級", 3100 - 100 * kyu) for kyu in range(1, 15)),
    )
    lowest_rank: str = "15級以下"
    starts_at: Literal["bottom", "middle"] = "bottom"  # G7
    lowest_rank_start: int = 1600
    highest_declared_rank: str = "七段"


FIRST_EDITION = Edition(
    rated_clocks={
        "jikkuri": TimeControl(main=30 * MINUTE, byoyomi=60 * SECOND, reserves=0),
        "hayago": TimeControl(main=0, byoyomi=30 * SECOND, reserves=10),
    }
)
