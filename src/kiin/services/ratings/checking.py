"""For `kiin verify`: stored ratings against a replay of the whole ledger, which is never all in memory."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any
from zlib import crc32

from django.db.models import QuerySet
from msgspec import DecodeError

from kiin.rulebooks.ishioto.replay import Replay, Start
from kiin.rulings import Ruling
from kiin.services.parts import in_parts
from kiin.services.ratings import ledger, standings, steps
from kiin.storage.models import Member, RatingStart, Result, Standing

_RESULTS_AT_ONCE = 50_000


def faults() -> Iterator[Ruling]:
    names = dict(Member.objects.values_list("id", "name"))
    for member in sorted(_unfounded() or _differing(ledger.starts())):
        yield Ruling("rating_differs", facts={"name": names.get(member, member)})


def _unfounded() -> set[int]:
    """Those who have a result or a standing, and no start."""
    results, started = Result.objects.latest_versions(), RatingStart.objects.values("member")
    return {
        member
        for rows, column in ((results, "black"), (results, "white"), (Standing.objects.all(), "member"))
        for member in rows.exclude(**{f"{column}__in": started}).values_list(column, flat=True)
    }


def _differing(starts: Mapping[int, Start]) -> set[int]:
    """The stored steps must be the replay's, and all else must follow from them."""
    checksums, found = _checksums(starts), set(starts)
    for stored in standings.stored(starts):
        if _is_right(stored, starts[stored.member], checksums[stored.member]):
            found.remove(stored.member)
    return found


def _is_right(stored: standings.Packed, start: Start, checksum: int) -> bool:
    try:
        member, made = stored.member, steps.decode(stored.steps)
    except DecodeError:
        return False
    if crc32(b"".join(map(steps.encode, made))) != checksum:
        return False
    return stored == standings.pack(Replay({member: start}, {member: made}), member)


def _checksums(starts: Mapping[int, Start]) -> dict[int, int]:
    """Of each member's steps."""
    counting = Result.objects.latest_versions().exclude(winner="").order_by("day", "number")
    replay, checksums, began = Replay(starts), dict.fromkeys(starts, 0), _beginnings(counting)
    for results in in_parts((each for _, each in ledger.versions(counting)), _RESULTS_AT_ONCE):
        for result, data in zip(results, map(steps.encode, replay.count(results)), strict=True):
            checksums[result.black] = crc32(data, checksums[result.black])
            checksums[result.white] = crc32(data, checksums[result.white])
        for member in ledger.players_of(results):
            replay.forget(member, began[member])
    return checksums


def _beginnings(results: QuerySet[Result]) -> defaultdict[int, list[int]]:
    found: defaultdict[int, list[Any]] = defaultdict(list)
    played_here = results.exclude(began=None).order_by()
    for black, white, began in played_here.values_list("black", "white", "began").iterator():
        found[black].append(began)
        found[white].append(began)
    return found
