"""Importing chu shogi ranks already held, results and past events. Each is one revision of ranks."""

from bisect import bisect_left
from collections.abc import Callable
from datetime import date
from functools import cache

from msgspec.structs import replace

from kiin.catalogue.editions import RANK_EDITIONS
from kiin.files.names import name_key
from kiin.files.sheets import past_ranks as columns
from kiin.files.sheets.chushogi_results import CHUSHOGI_RESULTS, KIND, chushogi_results
from kiin.files.sheets.columns import Layout
from kiin.files.sheets.go_results import DATE
from kiin.files.sheets.members import NAME
from kiin.files.sheets.sheet import Sheet, raise_faults
from kiin.files.sheets.writer import Table
from kiin.presentation.language import Language
from kiin.presentation.wording.titles import labels
from kiin.rulebooks.chushogi_ranks.history import MEETING, Played
from kiin.rulings import Ruling
from kiin.services import clock
from kiin.services.importing.kind import Order, Preview, SheetKind
from kiin.services.importing.matching import match
from kiin.services.importing.roll import ClubRoll, check_past
from kiin.services.ranks import awarding, exporting, revising
from kiin.services.ranks.retitling import title_changes
from kiin.services.ranks.units import moment_on
from kiin.services.ranks.weighing import Plan, Proposal, weigh
from kiin.storage.models import Award, Event, OfficialResult, RankAct, ResultCorrection, Role, TitleChange

_IMPORTED = Ruling("imported_from_sheet")
_GAME = ("day", "black_id", "white_id", "handicap", "winner")


def _ranks(sheet: Sheet) -> Proposal:
    """A rank that was on record and has been corrected or annulled does not come back."""
    ids, days = sheet.values_by(NAME, ClubRoll().id_of), sheet.values(columns.SINCE)
    check_past(sheet, columns.SINCE, days)
    rows = list(zip(ids, sheet.values(columns.HELD), days, strict=True))
    raise_faults(sheet.faults())
    known: set[tuple[int, str, date | None]] = set(Award.objects.values_list("member", "rank", "day"))
    ever = RankAct._base_manager.exclude(revision__is_published=False)
    known |= {(each.member_id, each.rank, each.day) for each in ever}
    new = dict.fromkeys((key, rank, day) for key, rank, day in rows if key and rank)
    return Proposal(_IMPORTED, acts=[awarding.brought(*each) for each in new if each not in known])


def _results(sheet: Sheet) -> Proposal:
    roll, today = ClubRoll(), clock.today()
    # No record comes with an import, so one that is named counts only by the sheet's ruling or a director's.
    games = chushogi_results(sheet, roll, lambda *_: (False, False))
    for game in games:
        if game.day > today:
            late = Ruling("day_in_future", facts={"day": game.day.isoformat()})
            sheet.add_fault(bisect_left(sheet.rows, game.number), DATE, late)
    raise_faults(sheet.faults())
    ours = [replace(each, black=roll.ids[each.black], white=roll.ids[each.white]) for each in games]
    moment = cache(moment_on)
    return Proposal(
        _IMPORTED, [(moment(each.day), replace(each, number=-each.number)) for each in _new(ours)]
    )


def _new(games: list[Played]) -> list[Played]:
    forms = {row[0]: [row[1:]] for row in OfficialResult.objects.values_list("id", *_GAME)}
    for row in ResultCorrection.objects.values_list("result", *_GAME):
        forms.setdefault(row[0], []).append(row[1:])
    rows: list[tuple[object, ...]] = [(g.day, g.black, g.white, g.handicap, g.winner or "") for g in games]
    return [games[index] for index in match(rows, forms.values())[0]]


def _events(sheet: Sheet) -> Proposal:
    roll, days = ClubRoll(), sheet.values(columns.LAST_DAY)
    check_past(sheet, columns.LAST_DAY, days)
    known = {(name_key(each.series), each.number): each for each in Event.objects.all()}
    spellings = {key: each.series for (key, _), each in known.items()}
    deposed = set(TitleChange.objects.values_list("event", "before"))
    rows = zip(
        sheet.values(columns.SERIES),
        sheet.values(columns.NUMBER),
        sheet.values(columns.EVENT_NAME),
        sheet.values(KIND),
        days,
        sheet.values_by(columns.CHAMPION, roll.id_of),
        sheet.values(columns.DAN_ENTRANTS),
        strict=True,
    )
    new = []
    for index, (series, number, name, kind, day, winner, dan_entrants) in enumerate(rows):
        if not (series and number and day) or day > clock.today():
            continue
        if held := known.get((name_key(series), number)):
            if not held.closed_at or (held.winner_id != winner and (held.id, winner) not in deposed):
                sheet.add_fault(index, columns.CHAMPION, Ruling("sheet_event_differs"))
            continue
        event = known[name_key(series), number] = Event(
            name=name or f"{series} {number}",
            series=spellings.setdefault(name_key(series), series),
            number=number,
            kind=kind or MEETING,
            is_online=False,
            edition_number=RANK_EDITIONS.on(day).number,
            dan_entrants=dan_entrants or 0,
            winner_id=winner,
            closed_on=day,
            closed_at=moment_on(day),
        )
        new.append(event)
    raise_faults(sheet.faults())
    won = (title_changes(each.name, None, roll.name_of.get(each.winner_id or 0)) for each in new)
    return Proposal(_IMPORTED, events=new, changes=[each for changes in won for each in changes])


def _kind(
    name: str,
    words: tuple[str, str],
    layout: Layout,
    read: Callable[[Sheet], Proposal],
    export: Callable[[Language], Table],
) -> SheetKind:
    def summed(sheet: Sheet, plan: Plan) -> Preview:
        added = _size(plan.proposal)
        return Preview(added, len(sheet.rows) - added, plan.changes)

    def preview(sheet: Sheet, order: Order) -> Preview:
        return summed(sheet, weigh(read(sheet)))

    def apply(sheet: Sheet, order: Order) -> Preview:
        def record(plan: Plan) -> None:
            order.record(Role.DIRECTOR, sheet, _size(plan.proposal))

        return summed(sheet, revising.revise(lambda: read(sheet), record, order.officer, is_quiet=True))

    return SheetKind(name, *words, layout, Role.DIRECTOR, preview, apply, export)


def _size(proposal: Proposal) -> int:
    return len(proposal.games) + len(proposal.acts) + len(proposal.events)


KINDS = (
    _kind("chushogi-ranks", (labels.RANKS, labels.ABOUT_RANKS), columns.HELD_RANKS, _ranks, exporting.given),
    _kind(
        "chushogi-results",
        (labels.RESULTS, labels.ABOUT_RESULTS),
        CHUSHOGI_RESULTS,
        _results,
        exporting.results,
    ),
    _kind(
        "chushogi-events",
        (labels.EVENTS, labels.ABOUT_EVENTS),
        columns.PAST_EVENTS,
        _events,
        exporting.events,
    ),
)
