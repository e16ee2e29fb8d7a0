"""The book's figures. A term and its games store the number of the edition that they are played under."""

from typing import Literal

from msgspec import Struct

Plan = Literal["A", "B"]
PLANS: tuple[Plan, ...] = ("A", "B")
MonthAndDay = tuple[int, int]


class Edition(Struct, frozen=True):
    number: int = 1

    first_day: MonthAndDay = (7, 1)
    last_days: dict[Plan, tuple[MonthAndDay, ...]] = {}
    leap_day: Literal["opens", "closes"] = "opens"  # L7

    most_in_a_class: int = 9
    swapped_one_in: int = 3
    top_class_value: int = 10
    class_step_one_in: int = 3  # L1

    win: int = 5
    loss: int = 2
    unfinished: int = 1
    forfeit_win: int = 5  # L9
    forfeit_loss: int = 2
    king_points: int = 24
    illegal_moves: Literal["refused", "referred"] = "refused"  # L14

    silent_days_in_one_game: int = 10
    silent_days_in_all: int = 7
    late_episodes: int = 3
    barred_terms: int = 2

    titles_in_a_row: int = 3
    titles_in_all: int = 5


FIRST_EDITION = Edition(last_days={"A": ((12, 31), (6, 30)), "B": ((10, 31), (2, 28), (6, 30))})
