"""The Go results sheet, into the ledger."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from kiin.catalogue.editions import GO_EDITIONS
from kiin.files.sheets.go_results import DATE, GO_RESULTS, go_results
from kiin.files.sheets.sheet import Sheet, raise_faults
from kiin.presentation.wording.ledger import names
from kiin.rulebooks.ishioto.handicap import Handicap, has_other_komi
from kiin.rulebooks.ishioto.replay import Counted, Replay, day_at, number_at, place_on
from kiin.rulings import Ruling, refusal
from kiin.services import clock
from kiin.services.importing.go_table import EDITION, LAYOUT, OVERLAPS, go_table
from kiin.services.importing.kind import Order, Preview, SheetKind
from kiin.services.importing.matching import match
from kiin.services.importing.roll import ClubRoll
from kiin.services.ratings import moves, revising
from kiin.services.ratings.ledger import Ledger, players_of
from kiin.storage.models import Revision, Role, Standing

_Row = tuple[int, int, int, Handicap, str]


class _Read(NamedTuple):
    """A sheet's new results, each numbered by its index there, and the ledger that they go into."""

    ledger: Ledger
    new: list[Counted]
    overlaps: list[int | None]
    notes: list[Ruling]

    def overlaps_from(self, first_number: int) -> dict[int, int]:
        """By the numbers that the results have in the ledger."""
        counts = enumerate((self.overlaps[number_at(each.place)] for each in self.new), first_number)
        return {number: count for number, count in counts if count}


def _preview(sheet: Sheet, order: Order) -> Preview:
    ledger, new, _, notes = read = _new_results(sheet)
    revising.add_in_memory(ledger, new, first := ledger.last_id + 1)
    ledger.note_overlaps(read.overlaps_from(first))
    replay = ledger.replay()
    notes += _far_apart(sheet, new, first, replay)
    return Preview(len(new), len(sheet.rows) - len(new), moves.as_changes(moves.made_by(replay)), notes)


def _apply(sheet: Sheet, order: Order) -> Preview:
    with revising.alone():
        ledger, new, _, notes = read = _new_results(sheet)
        moved = []
        if new:
            revision = Revision(officer=order.officer)
            first = revising.stage(ledger, new, revision)
            revising.stage_overlaps(ledger, read.overlaps_from(first))
            moved = revising.publish(ledger, revision, lambda _: order.record(KIND.role, sheet, len(new)))
    return Preview(len(new), len(sheet.rows) - len(new), moves.as_changes(moved), notes)


def _new_results(sheet: Sheet) -> _Read:
    """Raises SheetError."""
    overlaps = sheet.values(OVERLAPS)
    results = _read(sheet)
    # An overlap may reach back to any result.
    ledger = Ledger(date.min if any(overlaps) else day_at(results[0].place) if results else date.max)
    stored = (
        [*map(_as_row, ledger.corrected.get(number, [each]))] for number, each in ledger.results.items()
    )
    indexes, absent = match([_as_row(result) for result in results], stored)
    new = [results[index] for index in indexes]
    ledger.read_starts(players_of(new))
    return _Read(ledger, new, overlaps, _notes(sheet, ledger, new, absent))


def _notes(sheet: Sheet, ledger: Ledger, new: list[Counted], absent: list[_Row]) -> list[Ruling]:
    """`absent` are the stored results that the sheet does not have."""
    notes = []
    moves_from = {member: place_on(start.day) if start.day else 0 for member, start in ledger.starts.items()}
    if early := sum(
        each.place < moves_from[each.black] or each.place < moves_from[each.white] for each in new
    ):
        notes.append(Ruling("results_in_ratings", facts={"count": early}))
    if other := [each for each in new if has_other_komi(each.conditions.edition, each.conditions.handicap)]:
        notes.append(_about_rows("results_other_komi", sheet, other))
    meetings = {(day, frozenset(players)) for day, *players, _, _ in absent}
    if meetings and (
        alike := [each for each in new if (_as_row(each)[0], frozenset((each.black, each.white))) in meetings]
    ):
        notes.append(_about_rows("results_look_corrected", sheet, alike))
    return notes


def _read(sheet: Sheet) -> list[Counted]:
    roll, rated = ClubRoll(), set(Standing.objects.values_list("member", flat=True))

    def find(name: str) -> int:
        member = roll.id_of(name)
        if member not in rated:
            raise refusal("member_unrated", name=roll.name_of[member])
        return member

    results = go_results(sheet, find, GO_EDITIONS.on, sheet.values(EDITION))
    today = clock.today()
    for result in reversed(results):
        if (day := day_at(result.place)) <= today:
            break
        sheet.add_fault(
            number_at(result.place), DATE, Ruling("day_in_future", facts={"day": day.isoformat()})
        )
    raise_faults(sheet.faults())
    return results


def _as_row(result: Counted) -> _Row:
    """What a sheet says of a result."""
    day = result.place - number_at(result.place)
    return day, result.black, result.white, result.conditions.handicap, result.winner


def _far_apart(sheet: Sheet, new: list[Counted], first_number: int, replay: Replay) -> Iterator[Ruling]:
    """The limit is tested when a game is accepted (G8), and a correction since may have widened the gap."""
    wide = [
        result
        for member, steps in replay.steps.items()
        for step in steps
        if step.black == member and (index := number_at(step.place) - first_number) >= 0
        if abs(step.black_rating - step.white_rating)
        >= (result := new[index]).conditions.edition.rated_gap_limit
    ]
    if wide:
        yield _about_rows("results_far_apart", sheet, wide)


def _about_rows(code: str, sheet: Sheet, results: list[Counted]) -> Ruling:
    first = min(sheet.rows[number_at(result.place)] for result in results)
    return Ruling(code, facts={"count": len(results), "row": first})


KIND = SheetKind(
    "go-results",
    names.GO_RESULTS,
    names.ABOUT_GO_RESULTS,
    LAYOUT,
    Role.GO_OFFICER,
    _preview,
    _apply,
    go_table,
    blank=GO_RESULTS,
)
