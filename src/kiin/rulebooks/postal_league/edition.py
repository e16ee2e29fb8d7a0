"""The book's figures. A term and its games store the number of the edition that they are played under."""

from typing import Annotated, Literal

from msgspec import Struct

from kiin.rulebooks.settings import DayOfYear, Whole

Plan = Literal["A", "B"]
PLANS: tuple[Plan, ...] = ("A", "B")
MonthAndDay = Annotated[tuple[int, int], DayOfYear()]
_Points = Annotated[int, Whole(0, 100)]
_Days = Annotated[int, Whole(4, 90)]
_Count = Annotated[int, Whole(1, 20)]


class Edition(Struct, frozen=True):
    number: int = 1

    first_day: MonthAndDay = (7, 1)
    last_days: dict[Plan, tuple[MonthAndDay, ...]] = {}
    leap_day: Literal["opens", "closes"] = "opens"  # L7

    most_in_a_class: Annotated[int, Whole(3, 12)] = 9
    swapped_one_in: Annotated[int, Whole(2, 12)] = 3
    top_class_value: _Points = 10
    class_step_one_in: Annotated[int, Whole(1, 12)] = 3  # L1

    win: _Points = 5
    loss: _Points = 2
    unfinished: _Points = 1
    forfeit_win: _Points = 5  # L9
    forfeit_loss: _Points = 2
    king_points: Annotated[int, Whole(0, 54)] = 24
    illegal_moves: Literal["refused", "referred"] = "refused"  # L14

    silent_days_in_one_game: _Days = 10
    silent_days_in_all: _Days = 7
    late_episodes: _Count = 3
    barred_terms: _Count = 2

    titles_in_a_row: _Count = 3
    titles_in_all: _Count = 5


FIRST_EDITION = Edition(last_days={"A": ((12, 31), (6, 30)), "B": ((10, 31), (2, 28), (6, 30))})
