"""The Go results sheet, into the ledger and out of it."""

from collections import defaultdict
from collections.abc import Iterator

from kiin.catalogue.editions import GO_EDITIONS
from kiin.files.sheets.go_results import DATE, GO_RESULTS, go_results
from kiin.files.sheets.sheet import Sheet, raise_faults
from kiin.files.sheets.writer import Table
from kiin.games.protocol import BLACK
from kiin.presentation.language import Language, translate
from kiin.presentation.wording.ledger import names
from kiin.presentation.wording.terms import DOMAIN
from kiin.rulebooks.ishioto.handicap import Handicap, has_other_komi
from kiin.rulebooks.ishioto.replay import Counted, Replay, day_at, number_at, place_on
from kiin.rulings import Ruling, refusal
from kiin.services import clock
from kiin.services.importing.kind import Order, Preview, SheetKind
from kiin.services.importing.matching import match
from kiin.services.importing.roll import ClubRoll
from kiin.services.ratings import moves, revising
from kiin.services.ratings.ledger import Ledger
from kiin.storage.models import Member, Revision, Role

_Row = tuple[int, int, int, Handicap, str]


def _preview(sheet: Sheet, order: Order) -> Preview:
    ledger = Ledger()
    new, notes = _new_results(sheet, ledger)
    revising.add_in_memory(ledger, new, ledger.last_id + 1)
    replay = ledger.replay()
    notes += _far_apart(sheet, new, ledger.last_id + 1, replay)
    return Preview(len(new), len(sheet.rows) - len(new), moves.as_changes(moves.made_by(replay)), notes)


def _apply(sheet: Sheet, order: Order) -> Preview:
    with revising.alone():
        ledger = Ledger()
        new, notes = _new_results(sheet, ledger)
        moved = []
        if new:
            revision = Revision(officer=order.officer)
            revising.stage(ledger, new, revision)
            moved = revising.publish(ledger, revision, lambda _: order.record(KIND.role, sheet, len(new)))
    return Preview(len(new), len(sheet.rows) - len(new), moves.as_changes(moved), notes)


def _new_results(sheet: Sheet, ledger: Ledger) -> tuple[list[Counted], list[Ruling]]:
    """Raises SheetError."""
    results = _read(sheet, ledger)
    stored: defaultdict[int, list[_Row]] = defaultdict(list)
    for number, version in ledger.versions:
        stored[number].append(_as_row(version))
    indexes, absent = match([_as_row(result) for result in results], stored.values())
    new, notes = [results[index] for index in indexes], []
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
    return new, notes


def _read(sheet: Sheet, ledger: Ledger) -> list[Counted]:
    roll = ClubRoll()

    def find(name: str) -> int:
        member = roll.id_of(name)
        if member not in ledger.starts:
            raise refusal("member_unrated", name=roll.name_of[member])
        return member

    results = go_results(sheet, find, GO_EDITIONS.on)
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


def _table(language: Language) -> Table:
    """As they now count, in the order that they count."""
    results = Ledger().counting()
    called = dict(Member.objects.values_list("id", "name"))
    rows = (
        (
            day_at(each.place),
            called[each.black],
            called[each.white],
            *each.conditions.handicap,
            called[each.black if each.winner == BLACK else each.white],
        )
        for each in results
    )
    return Table(translate(DOMAIN, language, names.GO_RESULTS), GO_RESULTS.headers(language), rows)


KIND = SheetKind(
    "go-results",
    names.GO_RESULTS,
    names.ABOUT_GO_RESULTS,
    GO_RESULTS,
    Role.GO_OFFICER,
    _preview,
    _apply,
    _table,
)
