"""Finding records."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from django.db.models import F, Q, QuerySet
from msgspec import Struct

from kiin.files.names import forms_of, name_key, variant_pattern
from kiin.games.protocol import BLACK, SIDES, WHITE, Side
from kiin.services.library import shelf
from kiin.storage.models import Event, Member, Record

_CHARACTERS_THAT_RULE_OUT = 4


class Query(Struct, frozen=True, kw_only=True):
    """`result` is a side, `neither`, or `won` or `lost` for the first of the `player`'s words."""

    game: str = ""
    player: str = ""
    event: str = ""
    since: date | None = None
    until: date | None = None
    result: str = ""
    position: int | None = None


def search(query: Query) -> QuerySet[Record, int] | list[int]:
    """The records' ids. Names are slow to match, so that is not done once to count and again to show."""
    ids = _fitting(query).values_list("id", flat=True)
    return list(ids) if query.player or query.event else ids


def records_of(ids: Iterable[int], position: int | None) -> list[Record]:
    """With a position, each record has `found_at`, the move that reaches it."""
    records = shelf.cards().filter(id__in=list(ids))
    if position is not None:
        records = records.filter(sightings__position=position).annotate(found_at=F("sightings__number"))
    return list(records)


def _fitting(query: Query) -> QuerySet[Record]:
    records, words = shelf.listed(), query.player.split()
    if query.position is not None:
        records = records.filter(sightings__position=query.position)
    if query.game:
        records = records.filter(game=query.game)
    if words:
        records = records.filter(_first_player(words[0], query.result))
    for word in words[1:]:
        records = records.filter(_plays(word, SIDES))
    for word in query.event.split():
        events = Event.objects.filter(_holds("name", word))
        held = _ids(Q(source__board__event__in=events))
        records = records.filter(id__in=held.union(_uploads("event_key", name_key(word)), all=True))
    if query.since:
        # A record that gives only a year or a month may be of its last day.
        day = query.since.isoformat()
        records = records.filter(Q(date__gte=day) | Q(date__in=(day[:4], day[:7])), date__gte=day[:4])
    if query.until:
        records = records.filter(date__gt="", date__lte=query.until.isoformat())
    if query.result in (*SIDES, "neither"):
        records = records.filter(winner="" if query.result == "neither" else query.result)
    return records


def _first_player(word: str, result: str) -> Q:
    if result not in ("won", "lost"):
        return _plays(word, SIDES)
    first, second = SIDES if result == "won" else SIDES[::-1]
    return Q(_plays(word, [BLACK]), winner=first) | Q(_plays(word, [WHITE]), winner=second)


def _plays(word: str, sides: Sequence[Side]) -> Q:
    """Each part reads names from an index, and no record that does not fit."""
    key = name_key(word)
    members = Member.objects.filter(_holds("name_key", key))
    first, *others = (
        found
        for side in sides
        for found in (_uploads(f"{side}_key", key), _ids(Q((f"source__{side}__in", members))))
    )
    return Q(id__in=first.union(*others, all=True))


def _uploads(field: str, key: str) -> QuerySet[Record, Any]:
    return _ids(Q((f"{field}__gt", "")) & _holds(field, key))


def _ids(condition: Q) -> QuerySet[Record, Any]:
    return Record.objects.filter(condition).values("id")


def _holds(field: str, text: str) -> Q:
    pattern = variant_pattern(text)
    if pattern is None:
        return Q((f"{field}__icontains", text))
    # SQLite calls Python for each row to match a pattern, so most rows are ruled out first.
    each_is_there = (
        Q(*((f"{field}__icontains", form) for form in forms), _connector=Q.OR)
        for forms in sorted(map(forms_of, text), key=len)[:_CHARACTERS_THAT_RULE_OUT]
    )
    return Q(*each_is_there, (f"{field}__iregex", pattern))
