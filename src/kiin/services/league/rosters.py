"""The roster: its draft, the secretary's edits, and its issue (Articles 9 and 10)."""

from collections.abc import Collection
from hashlib import sha256
from itertools import groupby
from typing import NamedTuple, cast

import msgspec

from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.roster import Candidate, check_classes, draw_up
from kiin.rulebooks.postal_league.suggestion import suggested_class
from kiin.rulebooks.postal_league.table import PLAYING, WITHDRAWN, Entrant, Status
from kiin.rulings import Fact, Refused, Ruling, refusal
from kiin.services import clock, notices
from kiin.services.league import calendar, decisions, entries, tables, terms
from kiin.services.league.units import secretary_unit
from kiin.storage import bulk
from kiin.storage.models import Admission, Entrance, Member, Request, RequestKind, Term


class Seat(NamedTuple):
    """`reasons` are the working. `hints` are for the secretary, while the roster is a draft."""

    entrance: Entrance
    name: str
    rank: str
    reasons: list[Ruling]
    hints: list[Ruling]


class Roster(NamedTuple):
    method: Ruling
    classes: list[list[Seat]]

    @property
    def fingerprint(self) -> str:
        ids = [[seat.entrance.id for seat in seats] for seats in self.classes]
        return sha256(msgspec.json.encode(ids)).hexdigest()


def roster(term: Term) -> Roster:
    """As it was issued, or else the draft as the last term's table and the entries stand today."""
    if not term.issued_on:
        return _draft(term)
    classes = groupby(terms.players(term), lambda each: each.class_number)
    return Roster(
        msgspec.convert(term.method_data, Ruling),
        [[Seat(each, each.name, each.rank, each.working, []) for each in seats] for _, seats in classes],
    )


def draft_rests_on(number: int) -> bool:
    """The last term's tables seed the draft, and a title of any term can be the grounds for a transfer."""
    coming = terms.taking_entries()
    if coming is None:
        return False
    return coming.number - 1 == number or coming.entrances.filter(is_transfer=True).exists()


def entrants(term: Term) -> list[list[Entrant]]:
    """Each class as it is printed. Once issued, that takes none of the working."""
    if not term.issued_on:
        draft = _draft(term).classes
        return [[Entrant(seat.name, PLAYING, seat.rank) for seat in seats] for seats in draft]
    rows = terms.players(term).values_list("class_number", "name", "status", "rank")
    return [
        [Entrant(name, cast(Status, status), rank) for _, name, status, rank in seats]
        for _, seats in groupby(rows, lambda row: row[0])
    ]


@secretary_unit
def move(officer: Member, number: int, entrance_id: int, class_number: int, seed: int) -> None:
    """A class or seed past the last one means the end, so a new class is opened by moving somebody to it."""
    term = terms.require_entries_open(terms.find(number))
    if not term.entrances.filter(id=entrance_id).exists():
        raise refusal("no_such_entry")
    term.edits.append([entrance_id, max(1, class_number), max(1, seed)])
    term.save()


@secretary_unit
def undo_edits(officer: Member, number: int) -> None:
    term = terms.require_entries_open(terms.find(number))
    term.edits = []
    term.save()


def check_ready(term: Term, draft: Roster) -> None:
    """Raises Refused if the draft could not be issued as it stands."""
    if (last := terms.before(term)) and not last.closed_on:
        raise Refused(Ruling("last_term_open", clauses.SEEDING, {"term": last.number}))
    for application in entries.undecided(term):
        raise refusal("entries_undecided", name=application.entrance.member.name)
    check_classes(term.edition, draft.classes)
    if term.legs[-1].last_day < clock.today():
        raise refusal("term_has_passed", term=term.number)


@secretary_unit
def issue(officer: Member, number: int, seen: str) -> None:
    """`seen` is the fingerprint of the draft that the secretary looked at."""
    term = terms.require_entries_open(terms.find(number))
    draft = _draft(term)
    check_ready(term, draft)
    if seen != draft.fingerprint:
        raise refusal("roster_changed")
    for entrance, eligibility in entries.barred(term):
        term.entrances.filter(id=entrance.id).update(admission=Admission.DECLINED)
        decisions.about_member(term, entrance.member, eligibility.bars[0], officer)
    term.issued_on, term.method_data = clock.today(), msgspec.to_builtins(draft.method)
    term.save()
    decisions.about_term(term, Ruling("roster_issued", clauses.ROSTER_FIXED, {"term": number}), officer)
    _fix(term, draft)
    calendar.catch_up()


def _fix(term: Term, draft: Roster) -> None:
    seated, news = [], []
    for class_number, seats in enumerate(draft.classes, 1):
        for seed, (entrance, name, rank, reasons, _) in enumerate(seats, 1):
            entrance.admission, entrance.class_number, entrance.seed = Admission.ACCEPTED, class_number, seed
            entrance.name, entrance.rank, entrance.working_data = name, rank, msgspec.to_builtins(reasons)
            seated.append(entrance)
            facts: dict[str, Fact] = {"term": term.number, "class": class_number, "seed": seed}
            news.append((entrance.member_id, Ruling("seeded", clauses.ROSTER_FIXED, facts)))
    bulk.save(Entrance, ["admission", "class_number", "seed", "name", "rank", "working_data"], seated)
    notices.send_each(news)


def _draft(term: Term) -> Roster:
    last = terms.before(term)
    divisions = tables.divisions(last) if last else []
    last_seats = {
        seat.member_id: (division.table.number, seed)
        for division in divisions
        for seed, seat in enumerate(division.seats, 1)
    }
    places = {member_id: place for place, member_id in enumerate(term.imported_order, 1)}
    entered = {each.entrance.id: each for each in entries.applications(term) if each.is_in}
    candidates = [
        Candidate(key, last_seats.get(member_id), each.is_transfer, places.get(member_id))
        for key, each in entered.items()
        for member_id in [each.entrance.member_id]
    ]
    method, placed = draw_up(term.edition, [division.table for division in divisions], candidates)
    classes = [[_seat(entered[key].entrance, reasons) for key, reasons in each] for each in placed]
    for edit in term.edits:
        classes = _moved(classes, *edit)
    _add_hints(classes, last_seats.keys() | places.keys(), _were_away(last))
    return Roster(method, classes)


def _seat(entrance: Entrance, reasons: Collection[Ruling]) -> Seat:
    return Seat(entrance, entrance.member.name, entrance.member.shogi_rank, list(reasons), [])


def _moved(classes: list[list[Seat]], entrance_id: int, class_number: int, seed: int) -> list[list[Seat]]:
    moving = [seat for seats in classes for seat in seats if seat.entrance.id == entrance_id]
    rest = [[seat for seat in seats if seat.entrance.id != entrance_id] for seats in [*classes, []]]
    for seat in moving:
        rest[min(class_number, len(rest)) - 1].insert(seed - 1, seat)
        # The sum still holds, and what the draft made of it may not.
        seat.reasons[:] = [each for each in seat.reasons if each.code in ("carry", "imported_order")]
        seat.reasons.append(Ruling("placed_by_secretary", clauses.SEEDING, readings=("L4",)))
    return [seats for seats in rest if seats]


def _add_hints(classes: list[list[Seat]], ranked: Collection[int], away: Collection[int]) -> None:
    ranks = [[seat.rank for seat in seats if seat.entrance.member_id in ranked] for seats in classes]
    for seat in (seat for seats in classes for seat in seats):
        if seat.entrance.member_id in away:
            seat.hints.append(Ruling("was_away_last_term", clauses.NO_DISADVANTAGE, readings=("L21",)))
        is_newcomer = seat.entrance.member_id not in ranked and not seat.entrance.is_transfer
        if is_newcomer and (suggested := suggested_class(seat.rank, ranks)):
            facts: dict[str, Fact] = {"rank": seat.rank, "class": suggested}
            seat.hints.append(Ruling("class_suggested", clauses.SEEDING, facts, ("L4",)))


def _were_away(term: Term | None) -> set[int]:
    if term is None:
        return set()
    pauses = Request.objects.filter(entrance__term=term, kind=RequestKind.PAUSE, is_approved=True)
    withdrawn = term.entrances.filter(status=WITHDRAWN).values_list("member", flat=True)
    return {*withdrawn, *pauses.values_list("entrance__member", flat=True)}
