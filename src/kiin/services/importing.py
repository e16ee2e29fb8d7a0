"""Adding the members of a sheet."""

from pathlib import Path
from typing import NamedTuple

from django.contrib.auth.hashers import make_password

from kiin.catalogue import GO_SCALE
from kiin.files.names import name_key
from kiin.files.sheets.faults import Fault, SheetError
from kiin.files.sheets.members import MemberRow, read_club_members
from kiin.rulings import Ruling
from kiin.services import ratings
from kiin.services.store import writer
from kiin.storage.models import Member, RatingChange

_DETAILS = ("email", "shogi_rank", "chushogi_rank")


class Imported(NamedTuple):
    added: int
    present: int


def import_members(path: Path) -> Imported:
    """All or nothing. A row that agrees with a present member changes nothing. Raises SheetError."""
    rows = read_club_members(path)
    no_password = make_password(None)
    built = [(row, _member(row, no_password)) for row in rows]
    return writer.run(lambda: _import(str(path), built))


def _import(file: str, built: list[tuple[MemberRow, Member]]) -> Imported:
    present = Member.objects.in_bulk([member.name_key for _, member in built], field_name="name_key")
    first_ratings = dict(RatingChange.objects.filter(result=None).values_list("member", "after"))
    faults = [
        Fault(file, Ruling("member_differs", facts={"name": known.name}), row.row)
        for row, member in built
        if (known := present.get(member.name_key)) and _differs(row, known, first_ratings.get(known.id))
    ]
    if faults:
        raise SheetError(faults)
    new = [(row, member) for row, member in built if member.name_key not in present]
    Member.objects.bulk_create(member for _, member in new)
    ratings.start_all([(member, *start) for row, member in new if (start := _start(row))])
    return Imported(len(new), len(present))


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
    """A name alone does not show that the row and the member are one person, so nothing is merged."""
    start = _start(row)
    return bool(start and start[0] != first_rating) or any(
        (given := getattr(row, detail)) and given.casefold() != getattr(member, detail).casefold()
        for detail in _DETAILS
    )
