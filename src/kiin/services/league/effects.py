"""What a piece of work changes in the league. A preview does the work, and then takes it back."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple, TypeVar

from django.db import transaction

from kiin.presentation.changes import Change, Value, fingerprint
from kiin.rulebooks.postal_league.honours import LIFETIME
from kiin.rulings import Ruling, refusal
from kiin.services.league import honours, rosters, tables, terms

T = TypeVar("T")

# A member's name, the code of what is measured, its term, and whether it is a lifetime title.
_Key = tuple[str, str, int, bool]


class Reach(NamedTuple):
    """What a piece of work can change besides the titles: these terms, in these classes or else in any."""

    numbers: Collection[int]
    class_numbers: Collection[int] | None = None
    has_draft: bool = True


def within(reach: Reach, work: Callable[[], T], *, is_preview: bool) -> tuple[T, list[Change]]:
    """Part of a unit."""
    with transaction.atomic():
        before = dict(_facts(reach))
        answer = work()
        after = dict(_facts(reach))
        transaction.set_rollback(is_preview)
    return answer, [
        Change(key[0], Ruling(key[1], facts={"term": key[2]}), before.get(key), after.get(key))
        for key in before | after
        if before.get(key) != after.get(key)
    ]


def as_seen(reach: Reach, work: Callable[[], T], seen: str) -> T:
    """Part of a unit. Raises Refused unless the work changes what the preview with this fingerprint did."""
    answer, changes = within(reach, work, is_preview=False)
    if fingerprint(changes) != seen:
        raise refusal("effect_has_changed")
    return answer


def _facts(reach: Reach) -> Iterator[tuple[_Key, Value]]:
    numbers, class_numbers, has_draft = reach
    for honour in honours.at_stake(numbers, class_numbers):
        yield (honour.name, "honour_in_term", honour.term_number, honour.code == LIFETIME), honour.ruling
    for term in terms.listed().filter(number__in=numbers):
        divisions = tables.divisions(term, class_numbers)
        for line in (line for division in divisions for line in division.table.by_place()):
            yield (line.entrant.name, "place_in_term", term.number, False), line.place
            yield (line.entrant.name, "points_in_term", term.number, False), line.points
    if has_draft and (coming := terms.taking_entries()):
        for class_number, seats in enumerate(rosters.roster(coming).classes, 1):
            for seed, seat in enumerate(seats, 1):
                placed = Ruling("seat", facts={"class": class_number, "seed": seed})
                yield (seat.name, "seat_in_draft", coming.number, False), placed
