"""What a piece of work changes in the league. A preview does the work, and then takes it back."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from django.db import transaction

from kiin.presentation.changes import Change, Value, fingerprint
from kiin.rulebooks.postal_league.honours import LIFETIME
from kiin.rulings import Ruling, refusal
from kiin.services.league import honours, rosters, tables, terms

T = TypeVar("T")

# A member's name, the code of what is measured, its term, and whether it is a lifetime title.
_Key = tuple[str, str, int, bool]


def of(work: Callable[[], T], numbers: Collection[int], *, is_preview: bool) -> tuple[T, list[Change]]:
    """Part of a unit. `numbers` are the terms whose tables are compared."""
    with transaction.atomic():
        before = dict(_facts(numbers))
        answer = work()
        after = dict(_facts(numbers))
        transaction.set_rollback(is_preview)
    return answer, [
        Change(key[0], Ruling(key[1], facts={"term": key[2]}), before.get(key), after.get(key))
        for key in before | after
        if before.get(key) != after.get(key)
    ]


def as_seen(work: Callable[[], T], numbers: Collection[int], seen: str) -> T:
    """Part of a unit. Raises Refused unless the work changes what the preview with this fingerprint did."""
    answer, changes = of(work, numbers, is_preview=False)
    if fingerprint(changes) != seen:
        raise refusal("effect_has_changed")
    return answer


def _facts(numbers: Collection[int]) -> Iterator[tuple[_Key, Value]]:
    for honour in honours.listed():
        yield (honour.name, "honour_in_term", honour.term_number, honour.code == LIFETIME), honour.ruling
    for term in terms.listed().filter(number__in=numbers):
        for line in (line for division in tables.divisions(term) for line in division.table.by_place()):
            yield (line.entrant.name, "place_in_term", term.number, False), line.place
            yield (line.entrant.name, "points_in_term", term.number, False), line.points
    if coming := terms.taking_entries():
        for class_number, seats in enumerate(rosters.roster(coming).classes, 1):
            for seed, seat in enumerate(seats, 1):
                placed = Ruling("seat", facts={"class": class_number, "seed": seed})
                yield (seat.name, "seat_in_draft", coming.number, False), placed
