"""Drawing up the next term's classes (Articles 9, 10 and 11.2)."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import Edition
from kiin.rulebooks.postal_league.table import ClassTable, Line, swapped
from kiin.rulings import Refused, Ruling

# A player of the last term: their class and seed.
Seat = tuple[int, int]


class Candidate(NamedTuple):
    """An accepted entrant. `key` is the caller's own. `seat` is None for one who did not play last term."""

    key: int
    seat: Seat | None = None
    is_transfer: bool = False
    imported_place: int | None = None


class Placement(NamedTuple):
    """`reasons` are the working: the sum for 個人持ち点, and what else put the player here."""

    key: int
    reasons: tuple[Ruling, ...]


class Draft(NamedTuple):
    method: Ruling
    classes: list[list[Placement]]


class _Finisher(NamedTuple):
    key: int
    table: ClassTable
    line: Line

    def placed(self, code: str | None = None) -> Placement:
        swap = (Ruling(code, clauses.SWAP, readings=("L3",)),) if code else ()
        return Placement(self.key, (*swap, self.table.carry_working(self.line)))


def class_sizes(edition: Edition, players: int) -> list[int]:
    """As even as may be, the larger on top (L4)."""
    classes = -(-players // edition.most_in_a_class)
    return [(players + classes - 1 - index) // classes for index in range(classes)]


def draw_up(edition: Edition, last_term: Sequence[ClassTable], candidates: Sequence[Candidate]) -> Draft:
    """Transfers and newcomers keep the order in which they are given."""
    sizes = class_sizes(edition, len(candidates))
    finishers = sorted(
        (
            _Finisher(key, last_term[seat[0] - 1], last_term[seat[0] - 1].lines[seat[1] - 1])
            for key, seat, *_ in candidates
            if seat
        ),
        key=lambda each: (-each.line.carry, each.table.number),
    )
    others = [each for each in candidates if not each.seat]
    transfers = [each for each in others if each.is_transfer][: sizes[0] if sizes else 0]
    rest = _newcomers([each for each in others if each not in transfers])
    obstacle = _obstacle_to_swap(edition, last_term, sizes, finishers, bool(transfers))
    if obstacle:
        method = Ruling(obstacle, clauses.CARRY if last_term else clauses.SEEDING, readings=("L3", "L4"))
        order = [each.placed() for each in finishers] + rest
        ranked = len(finishers) + sum(
            each.imported_place is not None for each in others if each not in transfers
        )
        at = min(ranked, sizes[0] - len(transfers)) if transfers else 0
        order[at:at] = [
            Placement(each.key, (Ruling("transferred", clauses.TRANSFER, readings=("L4",)),))
            for each in transfers
        ]
    else:
        method = Ruling("swap_applies", clauses.SWAP, {"count": swapped(edition, sizes[0])}, ("L3",))
        order = _after_swap(edition, finishers, sizes) + rest
    remaining = iter(order)
    return Draft(method, [list(islice(remaining, size)) for size in sizes])


def check_classes(edition: Edition, classes: Sequence[Collection[object]]) -> None:
    """The secretary chooses the number of classes (9.1), within the limit on size. Raises Refused."""
    if not classes:
        raise Refused(Ruling("nobody_entered", clauses.CLASSES))
    for number, players in enumerate(classes, 1):
        if not 2 <= len(players) <= edition.most_in_a_class:
            facts = {"class": number, "size": len(players), "most": edition.most_in_a_class}
            raise Refused(Ruling("class_size", clauses.CLASSES, {**facts}))


def _newcomers(candidates: list[Candidate]) -> list[Placement]:
    imported = sorted(
        (each.imported_place, each.key) for each in candidates if each.imported_place is not None
    )
    newcomer = Ruling("newcomer", clauses.SEEDING, readings=("L4",))
    return [
        *(
            Placement(key, (Ruling("imported_order", clauses.FIRST_ROSTER, {"place": place}),))
            for place, key in imported
        ),
        *(Placement(each.key, (newcomer,)) for each in candidates if each.imported_place is None),
    ]


def _earns_top_class(edition: Edition, size: int, each: _Finisher) -> bool:
    count = swapped(edition, size)
    return each.line.place <= {1: size - count, 2: count}.get(each.table.number, 0)


def _obstacle_to_swap(
    edition: Edition,
    last_term: Sequence[ClassTable],
    sizes: list[int],
    finishers: list[_Finisher],
    has_transfer: bool,
) -> str | None:
    if not last_term:
        return "no_last_term"
    if len(sizes) < 2:
        return "no_swap_one_class"
    if len(sizes) != len(last_term) or sizes[0] != len(last_term[0].lines):
        return "no_swap_sizes_differ"
    if sum(_earns_top_class(edition, sizes[0], each) for each in finishers) < sizes[0]:
        return "no_swap_players_missing"
    return "no_swap_transfer" if has_transfer else None


def _after_swap(edition: Edition, finishers: list[_Finisher], sizes: list[int]) -> list[Placement]:
    """`finishers` are in the order of 個人持ち点, which holds inside each class."""
    top, second, lower = [], [], []
    relegated = [
        each for each in finishers if each.table.number == 1 and not _earns_top_class(edition, sizes[0], each)
    ]
    free_places = sizes[1] - len(relegated)
    for each in finishers:
        if _earns_top_class(edition, sizes[0], each):
            top.append(each.placed("stays" if each.table.number == 1 else "promoted"))
        elif each.table.number == 1:
            second.append(each.placed("relegated"))
        elif free_places > 0:
            free_places -= 1
            second.append(each.placed())
        else:
            lower.append(each.placed())
    return top + second + lower
