"""The book's figures, tables and settings. An event and its games keep the edition that it opened under."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Struct

from kiin.rulebooks.chushogi_ranks.scale import FIFTH_DAN, FIRST_DAN, RANKS, SEVERITY
from kiin.rulebooks.settings import OneOf, Whole

_ODDS = tuple(SEVERITY)[1:]
_Handicap = Annotated[str, OneOf(_ODDS)]
_Count = Annotated[int, Whole(1, 200)]
_Percent = Annotated[int, Whole(1, 100)]
# The committee and the board keep the ranks above 五段.
_Ceiling = Annotated[str, OneOf(RANKS[1 : FIFTH_DAN + 1])]

# Whom a kyu player has beaten, and from which side. An even game is listed as received.
Column = Literal["kyu_received", "kyu_given", "dan_received", "senior_received"]


class Step(Struct, frozen=True):
    """A cell of the appendix. `item` is its letter in Article 5(2). An empty one has no steps."""

    item: str
    steps: Annotated[int, Whole(0, 9)]
    cap: Annotated[str, OneOf(RANKS[1:FIRST_DAN])] = "1級"
    needs_higher_opponent: bool = False


class Worth(Struct, frozen=True):
    """Of a win over an opponent of the rank `lowest` or above, up to the next such row.

    An even win brings `points`, and one that receives no more than `received_up_to` brings one.
    A win that gives `separate_from` or more is an opponent of its own.
    """

    lowest: Annotated[str, OneOf(RANKS)]
    points: _Count
    received_up_to: Annotated[str | None, OneOf((None, *_ODDS))]
    separate_from: _Handicap


class Target(Struct, frozen=True):
    points: _Count
    worths: tuple[Worth, ...]


class Edition(Struct, frozen=True, kw_only=True):
    number: int

    ranks_taken_at: Literal["end", "start"] = "end"  # D2
    counts_wins_as_giver: bool = True  # D6
    promotes_early: bool = True  # D8

    kyu_steps: dict[Column, dict[str, Step]]
    targets: dict[str, Target]
    wins_from_one_opponent: _Count = 2

    window_games: _Count = 10
    window_percent: _Percent = 60
    window_opponents: _Count = 4
    window_games_with_one: _Count = 3
    separate_from_lower: _Handicap = "獅子二"
    separate_from_equal: _Handicap = "横行落"
    separate_from_higher: _Handicap = "小駒落"
    total_wins: dict[str, _Count]

    review_games: _Count = 20
    review_percent: _Percent = 67
    title_dan_entrants: _Count = 3
    titles_in_a_row: _Count = 2
    titles_in_all: _Count = 3

    # The highest rank that each may certify, and all above the last.
    certifiers: dict[str, _Ceiling]

    criteria_ceiling_for_kyu: _Ceiling = "二段"
    criteria_steps_for_dan: Annotated[int, Whole(1, 4)] = 1
    criteria_ceiling_for_dan: _Ceiling = "五段"

    look_back_years: Annotated[int, Whole(0, 10)] = 1


def _cells(*rows: tuple[str, Step], among: Iterable[str] = SEVERITY) -> dict[str, Step]:
    filled = {handicap: step for handicaps, step in rows for handicap in handicaps.split()}
    return {handicap: filled.get(handicap, Step("別表", 0)) for handicap in among}


_SMALL, _MIDDLE, _LARGEST = "小駒落 横行落 竪行落", "二枚王 獅子二", "獅子三奔王落 獅子三奔龍落"
_SENIORS = (Worth("四段", 1, "二枚王", "小駒落"), Worth("六段", 1, "獅子二", "小駒落"))

FIRST_EDITION = Edition(
    number=1,
    kyu_steps={
        "kyu_received": _cells(
            ("平手", Step("ケ", 1)),
            (_SMALL, Step("コ", 1, needs_higher_opponent=True)),
            (_MIDDLE, Step("サ", 1, "5級", needs_higher_opponent=True)),
        ),
        "kyu_given": _cells((_SMALL, Step("コ", 1)), (_MIDDLE, Step("サ", 2)), among=_ODDS),
        "dan_received": _cells(
            ("平手", Step("カ", 3)),
            (_SMALL, Step("キ", 2)),
            (_MIDDLE, Step("ク", 1)),
            ("獅子二飛車落", Step("ク", 1, "4級")),
            ("獅子三", Step("ク", 1, "5級")),
            (_LARGEST, Step("ク", 1, "7級")),
        ),
        "senior_received": _cells(
            ("平手", Step("イ", 9)),
            (_SMALL, Step("ウ", 3)),
            (_MIDDLE, Step("エ", 2)),
            ("獅子二飛車落", Step("オ", 1, "3級")),
            (f"獅子三 {_LARGEST}", Step("オ", 1, "5級")),
        ),
    },
    targets={
        "初段": Target(
            5,
            (
                Worth("1級", 1, None, "横行落"),
                Worth("四段", 2, "二枚王", "小駒落"),
                Worth("六段", 2, "獅子二", "小駒落"),
            ),
        ),
        "二段": Target(5, (Worth("初段", 1, None, "横行落"), *_SENIORS)),
        "三段": Target(5, (Worth("初段", 1, None, "獅子二"), Worth("二段", 1, None, "横行落"), *_SENIORS)),
    },
    total_wins={"四段": 20, "五段": 30},
    certifiers={"六段": "初段", "七段": "二段", "八段": "三段"},
)
