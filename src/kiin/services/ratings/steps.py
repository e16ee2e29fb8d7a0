"""Each member's steps in the replay, as they are stored."""

from collections.abc import Collection, Iterator
from datetime import date

from msgspec import msgpack

from kiin.rulebooks.ishioto.replay import Step, day_at
from kiin.services.parts import in_parts
from kiin.storage.models import RatingHistory

encode = msgpack.Encoder().encode
decode = msgpack.Decoder(list[Step]).decode


def of_each(member_ids: Collection[int]) -> Iterator[tuple[int, list[Step]]]:
    """One who has no rating is left out."""
    for ids in in_parts(sorted(member_ids)):
        rows = RatingHistory.objects.filter(pk__in=ids).order_by("pk")
        yield from ((member, decode(data)) for member, data in rows.values_list("member", "steps"))


def of(member_id: int) -> list[Step]:
    return dict(of_each([member_id])).get(member_id, [])


def first_day(member_id: int) -> date:
    """That of the member's first result that counts, or else the last day of all."""
    return min((day_at(step.place) for step in of(member_id)[:1]), default=date.max)
