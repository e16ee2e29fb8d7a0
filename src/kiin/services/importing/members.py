"""The members sheet: adding its members, and filling in the blanks of those who were imported before."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from django.contrib.auth.hashers import make_password
from django.db.models import Max

from kiin.catalogue import scale_on
from kiin.catalogue.editions import GO_EDITIONS
from kiin.files.names import name_key
from kiin.files.sheets import members as columns
from kiin.files.sheets.columns import Column
from kiin.files.sheets.members import CLUB_MEMBERS, MemberRow, club_members
from kiin.files.sheets.sheet import Sheet, raise_faults
from kiin.presentation.changes import Change
from kiin.presentation.wording.ledger import names
from kiin.rulings import Ruling, refusal
from kiin.services import clock, ratings
from kiin.services.importing.kind import Order, Preview, SheetKind
from kiin.services.importing.member_table import LAYOUT_SHOWN, member_table
from kiin.services.importing.near_names import near_names
from kiin.services.parts import in_parts
from kiin.services.ranks import awarding
from kiin.services.store import writer
from kiin.storage import bulk
from kiin.storage.models import FormerName, Member, RankAct, RatingStart, Role

_DETAILS = {
    "email": (columns.EMAIL, names.EMAIL),
    "shogi_rank": (columns.SHOGI_RANK, names.SHOGI_RANK),
    "chushogi_rank": (columns.CHUSHOGI_RANK, names.CHUSHOGI_RANK),
}
_GIVEN = ("name", "name_key", "is_active", "is_email_confirmed", *_DETAILS)
# Members are added in one unit, which holds the write lock for a quarter of a second for every 10,000.
_MOST_MEMBERS = 100_000


class _Entry(NamedTuple):
    """What a row adds. `member` is not saved yet if it is new."""

    row: MemberRow
    member: Member
    is_new: bool
    details: dict[str, str]
    start: tuple[int, Ruling] | None
    day: date | None


def _preview(sheet: Sheet, order: Order) -> Preview:
    entries = _plan(sheet, _as_new(sheet, order))
    summary = _summary(entries)
    return summary._replace(
        notes=[*summary.notes, *near_names([each.row for each in entries if each.is_new])]
    )


def _apply(sheet: Sheet, order: Order) -> Preview:
    as_new = _as_new(sheet, order)

    def unit() -> list[_Entry]:
        entries = _plan(sheet, as_new)
        new = [each.member for each in entries if each.is_new]
        order.record(KIND.role, sheet, len(new))
        _add(new)
        _fill_in([each for each in entries if not each.is_new])
        awarding.note_dated_ranks_brought(
            (each.member.id, rank, each.row.chushogi_day)
            for each in entries
            if (rank := each.details.get("chushogi_rank"))
        )
        starts = [(each.member, *each.start) for each in entries if each.start]
        ratings.start_all(starts, {each.member.id: each.day for each in entries})
        return entries

    return _summary(writer.run(unit))


def _add(new: list[Member]) -> None:
    """Each is given its id."""
    last = Member.objects.aggregate(last=Max("id", default=0))["last"]
    given = attrgetter(*_GIVEN)
    rows = [(*given(each), each.left_on and each.left_on.isoformat()) for each in new]
    bulk.add(Member(password=make_password(None)), (*_GIVEN, "left_on"), rows)
    ids = dict(Member.objects.filter(id__gt=last).values_list("name_key", "id"))
    for each in new:
        each.id = ids[each.name_key]


def _fill_in(entries: list[_Entry]) -> None:
    for field in _DETAILS:
        bulk.update(Member, [field], [(e.details[field], e.member.id) for e in entries if field in e.details])
    bulk.update(
        Member, ["is_email_confirmed"], [(True, e.member.id) for e in entries if "email" in e.details]
    )


def _as_new(sheet: Sheet, order: Order) -> list[_Entry]:
    """What each row adds if the club does not have its member. This much needs no lock."""
    if len(sheet.rows) > _MOST_MEMBERS:
        raise refusal("import_too_long", most=_MOST_MEMBERS)
    rows = club_members(sheet, GO_EDITIONS.on(clock.today()), clock.today())
    clock.require_past(given_day := order.day or clock.today())
    declare, entries = cache(scale_on(clock.today()).declare), []
    for row in rows:
        details = {field: given for field in _DETAILS if (given := getattr(row, field))}
        member = Member(
            name=row.name,
            name_key=name_key(row.name),
            is_email_confirmed=bool(row.email),
            is_active=not row.left_on,
            left_on=row.left_on,
            **details,
        )
        day = row.rating_day or (None if row.go_rating is None else given_day)
        entries.append(_Entry(row, member, True, details, _start(row, declare), day))
    return entries


def _plan(sheet: Sheet, as_new: list[_Entry]) -> list[_Entry]:
    """Raises SheetError, with the faults that reading the rows left on the sheet too."""
    present = Member.objects.in_bulk([each.member.name_key for each in as_new], field_name="name_key")
    former = {each.name_key: each.member for each in FormerName.objects.select_related("member")}
    # A sheet from before a correction still has the rating that was corrected.
    started = defaultdict(set)
    for ids in in_parts(each.id for each in present.values()):
        for member_id, rating in RatingStart.objects.filter(member__in=ids).values_list("member", "rating"):
            started[member_id].add(rating)
    entries = list(as_new)
    for index, (row, new, _, details, start, day) in enumerate(as_new):
        member = present.get(new.name_key)
        # An old sheet brings back neither a name that was changed nor the details of one who has left.
        if known := _settled(member, former.get(new.name_key)):
            entries[index] = _Entry(row, known, False, {}, None, day)
        elif member:
            for column in _differing(sheet, row, member, start, started[member.id]):
                sheet.add_fault(index, column, Ruling("member_differs", facts={"name": member.name}))
            blanks = {field: given for field, given in details.items() if not getattr(member, field)}
            entries[index] = _Entry(row, member, False, blanks, None if started[member.id] else start, day)
    raise_faults(sheet.faults())
    return entries


def _settled(present: Member | None, former: Member | None) -> Member | None:
    if present is None:
        return former
    return present if present.left_on else None


def _start(row: MemberRow, declare: Callable[[str], tuple[int, Ruling]]) -> tuple[int, Ruling] | None:
    if row.go_rating is not None:
        return row.go_rating, Ruling("rating_imported", facts={"rating": row.go_rating})
    return declare(row.go_rank) if row.go_rank else None


def _differing(
    sheet: Sheet, row: MemberRow, member: Member, start: tuple[int, Ruling] | None, started: set[int]
) -> Iterator[Column[object]]:
    """A sheet may fill in the blanks of one who was imported. One who has a password may be a namesake."""
    is_closed = member.has_usable_password()
    for field, (column, _) in _DETAILS.items():
        given, stored = getattr(row, field) or "", getattr(member, field)
        differs = given and given.casefold() != stored.casefold() and (stored or is_closed)
        if differs and not (column is columns.CHUSHOGI_RANK and _has_held(member, given)):
            yield column
    if start and start[0] not in started and (started or is_closed):
        if row.go_rating is not None:
            yield columns.RATING
        elif not any(each.ruling.facts.get("rank") == row.go_rank for each in member.rating_starts.all()):
            yield columns.GO_RANK if columns.GO_RANK in sheet.headers else columns.RANK


def _has_held(member: Member, rank: str) -> bool:
    """The member may have been promoted since the sheet was first imported."""
    return RankAct.objects.filter(member=member, rank=rank).exists()


def _summary(entries: list[_Entry]) -> Preview:
    rank_of, changes = scale_on(clock.today()).rank_of, []
    for each in entries:
        name = each.member.name
        if each.is_new and each.row.left_on:
            left = Ruling("member_left_on", facts={"day": each.row.left_on.isoformat()})
            changes.append(Change(name, names.MEMBERSHIP, None, left))
        elif each.is_new:
            changes.append(Change(name, names.MEMBERSHIP, None, Ruling("member_is_new")))
        if each.start:
            changes.append(Change(name, names.GO_RANK, None, rank_of(each.start[0])))
            changes.append(Change(name, names.RATING, None, each.start[0]))
        changes += (Change(name, _DETAILS[field][1], None, given) for field, given in each.details.items())
    days = Counter(each.day for each in entries if each.start)
    undated = days.pop(None, 0)
    notes = [Ruling("ranks_precede_results", facts={"count": undated})] if undated else []
    if len(days) == 1:
        notes.append(Ruling("ratings_dated", facts={"count": days.total(), "day": str(*days)}))
    elif days:
        notes.append(Ruling("ratings_variously_dated", facts={"count": days.total()}))
    if staying := [e.row.row for e in entries if e.row.left_on and not (e.is_new or e.member.left_on)]:
        notes.append(Ruling("leaving_not_imported", facts={"count": len(staying), "row": staying[0]}))
    added = sum(each.is_new for each in entries)
    return Preview(added, len(entries) - added, changes, notes)


KIND = SheetKind(
    "members",
    names.MEMBERS,
    names.ABOUT_MEMBERS,
    CLUB_MEMBERS,
    Role.ADMINISTRATOR,
    _preview,
    _apply,
    member_table,
    takes_day=True,
    blank=LAYOUT_SHOWN,
)
