"""New names on a members sheet that are a slip away from a member's, and may give one person two entries."""

from collections.abc import Iterable, Sequence

from django.db.models import Q, QuerySet
from django.db.models.functions import Left, Right, Substr
from django.db.models.lookups import In

from kiin.files.names import NearNames, forms_of, name_key
from kiin.files.sheets.members import MemberRow
from kiin.rulings import Ruling
from kiin.storage.models import Member

_MOST_TOLD = 50


def near_names(new: Sequence[MemberRow]) -> list[Ruling]:
    if not new:
        return []
    alike = NearNames(_candidates([name_key(row.name) for row in new]).values_list("name", flat=True))
    found = [(row, near) for row in new if (near := alike.find(row.name))]
    notes = [
        Ruling("name_is_near", facts={"row": row.row, "name": row.name, "nearest": near})
        for row, near in found[:_MOST_TOLD]
    ]
    if more := len(found) - len(notes):
        notes.append(Ruling("more_names_are_near", facts={"count": more}))
    return notes


def _candidates(keys: Sequence[str]) -> QuerySet[Member]:
    """Two names one slip apart share one of their first two characters, and one of their last two."""
    heads, tails = _forms(key[:2] for key in keys), _forms(key[-2:] for key in keys)
    found = Member.objects.filter(
        Q(In(Left("name_key", 1), heads)) | Q(In(Substr("name_key", 2, 1), heads)),
        Q(In(Right("name_key", 1), tails)) | Q(In(Left(Right("name_key", 2), 1), tails)),
    )
    return found.order_by("id")


def _forms(texts: Iterable[str]) -> list[str]:
    return [form for character in set("".join(texts)) for form in forms_of(character)]
