"""A Go officer's corrections. Each is appended with its reason, and what it replaces stays on record."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar

from django.utils import timezone
from msgspec import to_builtins
from msgspec.structs import replace

from kiin.catalogue import scale_on
from kiin.catalogue.editions import GO_EDITIONS
from kiin.games.protocol import Side
from kiin.presentation.changes import Change
from kiin.rulebooks.ishioto.handicap import Handicap, check_past_handicap
from kiin.rulebooks.ishioto.replay import Conditions, Counted, Start, day_at, place_on
from kiin.rulings import Fact, Ruling, refusal
from kiin.services import clock, errands, notices, officers
from kiin.services.ratings import moves, revising, steps
from kiin.services.ratings.ledger import Ledger, as_row, revisions_so_far
from kiin.storage.models import Member, RatingStart, Result, Revision, Role, Topic

T = TypeVar("T")

# About half a second, for which games would wait for the GIL.
_MOST_RESULTS_REPLAYED_HERE = 50_000


class Amendment(NamedTuple):
    """What a correction tells, and to whom. `append` stores its row in a unit, unless it is `added`."""

    code: str
    facts: dict[str, Fact]
    concerned: set[int]
    append: Callable[[Revision], object] | None
    added: Counted | None = None


class Entered(NamedTuple):
    """A result as it should have been. With no `number` it is a game that was never entered."""

    number: int | None
    day: date
    black: Member
    white: Member
    handicap: Handicap
    winner: Side

    def first_day(self) -> date:
        return min(self.day, _day_of(self.number))

    def amend(self, ledger: Ledger) -> Amendment:
        clock.require_past(self.day)
        if self.black == self.white:
            raise refusal("against_oneself")
        ledger.read_starts((self.black.id, self.white.id))
        for player in (self.black, self.white):
            if player.id not in ledger.starts:
                raise refusal("member_unrated", name=player.name)
        old = None if self.number is None else _present(ledger, self.number)
        kept = old if old and day_at(old.place) == self.day else None
        edition = kept.conditions.edition if kept else GO_EDITIONS.on(self.day)
        check_past_handicap(edition, self.handicap)
        number = self.number or 0
        players, conditions = (self.black.id, self.white.id), Conditions.of(edition, self.handicap)
        new = Counted(
            place_on(self.day, number), *players, conditions, self.winner, kept.began if kept else None
        )
        if new == old:
            raise refusal("correction_changes_nothing")
        return _result_amended(ledger, "go_result_corrected" if old else "go_result_added", number, new)


class Voided(NamedTuple):
    number: int

    def first_day(self) -> date:
        return _day_of(self.number)

    def amend(self, ledger: Ledger) -> Amendment:
        old = _present(ledger, self.number)
        if not old.winner:
            raise refusal("correction_changes_nothing")
        return _result_amended(ledger, "go_result_voided", self.number, replace(old, winner=""))


class Restarted(NamedTuple):
    """The rank that a member should have declared, or the rating that should have been imported."""

    member: Member
    strength: str | int

    def first_day(self) -> date:
        return steps.first_day(self.member.id)

    def amend(self, ledger: Ledger) -> Amendment:
        first = self.member.rating_starts.order_by("id").first()
        if first is None:
            raise refusal("member_unrated", name=self.member.name)
        if isinstance(self.strength, str):
            rating, ruling = scale_on(first.day or timezone.localdate(first.at)).declare(self.strength)
        else:
            rating, ruling = self.strength, Ruling("rating_imported", facts={"rating": self.strength})
        ledger.read_starts([self.member.id])
        old = ledger.starts[self.member.id]
        if rating == old.rating:
            raise refusal("correction_changes_nothing")
        ledger.starts[self.member.id] = Start(rating, old.day)
        ledger.concerned.add(self.member.id)

        def append(revision: Revision) -> None:
            RatingStart.objects.create(
                member=self.member,
                rating=rating,
                day=old.day,
                ruling_data=to_builtins(ruling),
                revision=revision,
                at=revision.at,
            )

        return Amendment(
            "go_start_corrected", {"name": self.member.name, "rating": rating}, {self.member.id}, append
        )


# Each knows the first day whose results it can change.
Correction = Entered | Voided | Restarted


def preview(correction: Correction) -> list[Change]:
    return _run(partial(_preview, correction), correction)


def apply(officer: Member, correction: Correction, reason: str, seen: int) -> None:
    """`seen` is `revisions_so_far` as it was before the preview."""
    officers.require(officer, Role.GO_OFFICER)
    if not reason.strip():
        raise refusal("reason_needed_to_correct")
    _run(partial(_apply, officer, correction, reason, seen), correction)


def _run(job: Callable[[], T], correction: Correction) -> T:
    later = Result.objects.filter(day__gte=correction.first_day()).order_by("day")
    return errands.run(job) if later[_MOST_RESULTS_REPLAYED_HERE:].exists() else job()


def _preview(correction: Correction) -> list[Change]:
    ledger = Ledger(correction.first_day())
    if added := correction.amend(ledger).added:
        revising.add_in_memory(ledger, [added], ledger.last_id + 1)
    return moves.as_changes(moves.made_by(ledger.replay()))


def _apply(officer: Member, correction: Correction, reason: str, seen: int) -> None:
    with revising.alone():
        if seen != revisions_so_far():
            raise refusal("ledger_moved")
        ledger = Ledger(correction.first_day())
        amendment = correction.amend(ledger)
        revision = Revision(officer=officer, reason=reason)
        if amendment.added:
            revising.stage(ledger, [amendment.added], revision)

        def effect(moved: list[moves.Move]) -> None:
            told = Ruling(amendment.code, facts={**amendment.facts, "officer": officer.name, "text": reason})
            officers.record_act(officer, Role.GO_OFFICER, told.code, **told.facts)
            revision.moves = moved
            revision.save()
            if amendment.append:
                amendment.append(revision)
            notices.send(amendment.concerned, told, topic=Topic.RESULTS)
            others = {each.member for each in moved if each.rating_before != each.rating_after}
            notices.send(others - amendment.concerned, Ruling("rating_moved_by_correction"), topic=None)

        revising.publish(ledger, revision, effect)


def _day_of(number: int | None) -> date:
    found = None if number is None else Result.objects.latest_versions().filter(number=number).first()
    return found.day if found else date.max


def _present(ledger: Ledger, number: int) -> Counted:
    if number not in ledger.results:
        raise refusal("no_such_result")
    return ledger.results[number]


def _result_amended(ledger: Ledger, code: str, number: int, new: Counted) -> Amendment:
    old = ledger.results.get(number, new)
    names = dict(Member.objects.filter(id__in=(new.black, new.white)).values_list("id", "name"))
    day = day_at(new.place)

    def append(revision: Revision) -> None:
        row = as_row(new, number, day)
        row.revision = revision
        row.save()

    facts: dict[str, Fact] = {"black": names[new.black], "white": names[new.white], "day": day.isoformat()}
    concerned = {old.black, old.white, new.black, new.white}
    if number not in ledger.results:
        return Amendment(code, facts, concerned, None, new)
    ledger.results[number] = new
    return Amendment(code, facts, concerned, append)
