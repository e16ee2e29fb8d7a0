"""The processes that serve the club, as each knows them from their beats."""

from kiin.referee.match import Match
from kiin.referee.timing import next_deadline
from kiin.storage.engines import engine
from kiin.storage.models import Process

# Both are set by this process's beats. A command that serves nothing has no row.
own_id = 0
is_eldest = False


def fair_time(match: Match, now: int) -> int:
    """Part of a unit. A deadline is in force only once no other process may hold a move that met it."""
    if not engine().is_shared or (deadline := next_deadline(match.state)) is None or now < deadline:
        return now
    others = Process.objects.exclude(id=own_id).values_list("beat", "waits_for")
    is_in_force = all(beat >= deadline and match.id not in waits_for for beat, waits_for in others)
    return now if is_in_force else deadline - 1
