"""Finding records."""

from datetime import date

from django.db.models import F, Q, QuerySet, Value
from django.db.models.functions import Concat, Left
from msgspec import Struct

from kiin.files.names import name_key, variant_pattern
from kiin.games.protocol import BLACK, SIDES, WHITE, Side
from kiin.services.library import shelf
from kiin.storage.models import Record


class Query(Struct, frozen=True, kw_only=True):
    """`result` is a side, `neither`, or `won` or `lost` for the first of the `player`'s words."""

    game: str = ""
    player: str = ""
    event: str = ""
    since: date | None = None
    until: date | None = None
    result: str = ""
    position: int | None = None


def search(query: Query) -> QuerySet[Record]:
    """With a position, each record has `found_at`, the move that reaches it."""
    records, words = shelf.listed(), query.player.split()
    if query.position is not None:
        records = records.filter(sightings__position=query.position).annotate(found_at=F("sightings__number"))
    if query.game:
        records = records.filter(game=query.game)
    for word in words:
        records = records.filter(_plays(BLACK, word) | _plays(WHITE, word))
    for word in query.event.split():
        held = _holds("source__board__event__name", word)
        records = records.filter(_holds("event_key", name_key(word)) | held)
    if query.since:
        # A record that gives only a year or a month may be of its last day.
        latest = Left(Concat("date", Value("-99-99")), 10)
        records = records.exclude(date="").alias(latest=latest).filter(latest__gte=query.since.isoformat())
    if query.until:
        records = records.exclude(date="").filter(date__lte=query.until.isoformat())
    return records.filter(_ended(query.result, words[0] if words else ""))


def _plays(side: Side, word: str) -> Q:
    key = name_key(word)
    return _holds(f"{side}_key", key) | _holds(f"source__{side}__name_key", key)


def _holds(field: str, text: str) -> Q:
    # SQLite calls Python for each row to match a pattern, so one is used only where it is needed.
    pattern = variant_pattern(text)
    return Q((f"{field}__iregex", pattern) if pattern else (f"{field}__icontains", text))


def _ended(result: str, player: str) -> Q:
    if result in ("won", "lost"):
        first, second = SIDES if result == "won" else SIDES[::-1]
        return Q(_plays(BLACK, player), winner=first) | Q(_plays(WHITE, player), winner=second)
    return Q(winner="" if result == "neither" else result) if result else Q()
