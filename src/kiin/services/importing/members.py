"""Adding the members of a sheet."""

from pathlib import Path
from typing import NamedTuple

from django.contrib.auth.hashers import make_password

from kiin.catalogue import GO_SCALE
from kiin.files.names import name_key
from kiin.files.sheets.faults import Fault
from kiin.files.sheets.members import CLUB_MEMBERS, MemberRow, club_members
from kiin.files.sheets.reader import read_sheet
from kiin.files.sheets.sheet import raise_faults
from kiin.rulings import Ruling, refusal
from kiin.services import ratings
from kiin.services.ranks import awarding
from kiin.services.store import writer
from kiin.storage.models import Member, RatingChange

_DETAILS = ("email", "shogi_rank", "chushogi_rank")


# An import holds the write lock, for some seconds at this size.
_MOST_MEMBERS = 100_000


class Imported(NamedTuple):
    added: int
    present: int
    unread_columns: list[str]


def import_members(path: Path) -> Imported:
    """All or nothing. A row that agrees with a present member changes nothing. Raises SheetError."""
    sheet = read_sheet(path, CLUB_MEMBERS)
    if len(sheet.rows) > _MOST_MEMBERS:
        raise refusal("import_too_long", most=_MOST_MEMBERS)
    no_password = make_password(None)
    built = [(row, _member(row, no_password)) for row in club_members(sheet)]
    added = writer.run(lambda: _import(str(path), built))
    return Imported(added, len(built) - added, sheet.unread_headers)


def _import(file: str, built: list[tuple[MemberRow, Member]]) -> int:
    present = Member.objects.in_bulk([member.name_key for _, member in built], field_name="name_key")
    first_ratings = dict(RatingChange.objects.filter(result=None).values_list("member", "after"))
    known = [(row, present[member.name_key]) for row, member in built if member.name_key in present]
    raise_faults(
        Fault(file, Ruling("member_differs", facts={"name": member.name}), row.row)
        for row, member in known
        if _differs(row, member, first_ratings.get(member.id))
    )
    for row, member in known:
        if blanks := {
            each: given for each in _DETAILS if (given := getattr(row, each)) and not getattr(member, each)
        }:
            confirmed = {"is_email_confirmed": True} if "email" in blanks else {}
            Member.objects.filter(id=member.id).update(**blanks, **confirmed)
    new = [(row, member) for row, member in built if member.name_key not in present]
    Member.objects.bulk_create(member for _, member in new)
    unranked = [(row, member) for row, member in known if not member.chushogi_rank] + new
    awarding.note_ranks_brought(
        (member.id, row.chushogi_rank) for row, member in unranked if row.chushogi_rank
    )
    unrated = [(row, member) for row, member in known + new if member.id not in first_ratings]
    ratings.start_all([(member, *start) for row, member in unrated if (start := _start(row))])
    return len(new)


def _member(row: MemberRow, password: str) -> Member:
    return Member(
        name=row.name,
        name_key=name_key(row.name),
        password=password,
        is_email_confirmed=bool(row.email),
        **{detail: getattr(row, detail) or "" for detail in _DETAILS},
    )


def _start(row: MemberRow) -> tuple[int, Ruling] | None:
    if row.go_rating is not None:
        return row.go_rating, Ruling("rating_imported", facts={"rating": row.go_rating})
    return GO_SCALE.declare(row.go_rank) if row.go_rank else None


def _differs(row: MemberRow, member: Member, first_rating: int | None) -> bool:
    """A sheet may fill in the blanks of one who was imported. One who has a password may be a namesake."""
    start = _start(row)
    pairs = [(getattr(row, each) or "", getattr(member, each)) for each in _DETAILS]
    pairs.append((str(start[0]) if start else "", "" if first_rating is None else str(first_rating)))
    return any(
        given and given.casefold() != stored.casefold() and (stored or member.has_usable_password())
        for given, stored in pairs
    )
