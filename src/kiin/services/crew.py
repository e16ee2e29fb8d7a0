"""The processes that serve the club, as each knows them from their beats."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db import transaction
from django.db.models import F

from kiin.services import clock
from kiin.storage.engines import engine
from kiin.storage.models import Presence, Process

_SILENCE_OF_THE_DEAD = 3.5
_MOST_SECONDS_IN_ONE_LOOK = 1.5


SilentPages = Mapping[int, int]  # from a game to when its overdue player's page was last heard


class _Silence(NamedTuple):
    beats: int
    seconds: float


class Roll(NamedTuple):
    """What a process finds as it stores a beat."""

    is_new: bool
    has_lost_one: bool
    was_taken_for_dead: bool
    earlier_beats: list[int]  # of all, with its own and the dead's
    living_beats: list[int]  # of the others

    @property
    def is_outage(self) -> bool:
        return self.has_lost_one or self.was_taken_for_dead


# These are set by this process's beats. A command that serves nothing has no row.
own_id = 0
is_eldest = False
_silences: dict[int, _Silence] = {}


def latest_beat() -> int:
    return max(Process.objects.values_list("beat", flat=True), default=0)


def report(beat: int, silent_pages: SilentPages, seconds_passed: float, *, is_alone: bool = False) -> Roll:
    """Part of a unit. Stores this process's beat, and strikes off those that have died or left."""
    engine().mark_as_served()
    rows = list(Process.objects.order_by("id"))
    others = [row for row in rows if row.id != own_id]
    clock.keep_up(max((row.beat for row in others), default=0))
    silences = {row.id: _silence(row, seconds_passed) for row in others}
    alive = [
        row
        for row in others
        if not (is_alone or row.has_left or silences[row.id].seconds > _SILENCE_OF_THE_DEAD)
    ]
    if dead := [row.id for row in others if row not in alive]:
        Process.objects.filter(id__in=dead).delete()
        Presence.objects.filter(process__in=dead).delete()

    is_new = len(others) == len(rows)
    was_taken_for_dead = is_new and own_id != 0
    if is_new:
        _enrol(beat, silent_pages)
    else:
        Process.objects.filter(id=own_id).update(
            beats=F("beats") + 1, beat=beat, silent_pages=sorted(silent_pages.items())
        )

    def keep() -> None:
        global is_eldest, _silences
        is_eldest, _silences = all(row.id > own_id for row in alive), silences

    transaction.on_commit(keep, robust=True)
    return Roll(
        is_new, bool(dead), was_taken_for_dead, [row.beat for row in rows], [row.beat for row in alive]
    )


def leave(beat: int) -> None:
    """Part of a unit."""
    Process.objects.filter(id=own_id).update(beat=beat, has_left=True)


def may_hold_a_move(game_id: int, deadline: int) -> bool:
    """Whether another process has yet to vouch that nothing of this game met the deadline."""
    return any(beat < deadline or game_id in silent for beat, silent in _words_of_the_others())


def silent_since(game_id: int) -> int | None:
    """When another process last heard the page for which it holds this game's deadline back."""
    return max((silent[game_id] for _, silent in _words_of_the_others() if game_id in silent), default=None)


def _words_of_the_others() -> list[tuple[int, SilentPages]]:
    if not engine().is_shared:
        return []
    others = Process.objects.exclude(id=own_id).values_list("beat", "silent_pages")
    return [(beat, dict(silent)) for beat, silent in others]


def _enrol(beat: int, silent_pages: SilentPages) -> None:
    """The id holds at once: the rest of the transaction needs it, and a commit in doubt may have landed.

    After a rollback, the next beat finds no such row and enrols again.
    """
    global own_id
    own_id = Process.objects.create(beat=beat, silent_pages=sorted(silent_pages.items())).id


def _silence(other: Process, seconds_passed: float) -> _Silence:
    """Only the time in which this process could itself write is held against another."""
    known = _silences.get(other.id)
    if known is None or known.beats != other.beats:
        return _Silence(other.beats, 0)
    return _Silence(other.beats, known.seconds + min(max(0, seconds_passed), _MOST_SECONDS_IN_ONE_LOOK))
