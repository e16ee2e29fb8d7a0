"""When a deadline that has passed is in force."""

from kiin.games.protocol import Side
from kiin.referee.commands import Command, PlayerCommand
from kiin.referee.match import Match
from kiin.referee.timing import next_deadline
from kiin.services import crew, presence


def fair_time(match: Match, now: int, command: Command | None = None) -> int:
    """Part of a unit. The time at which to judge: before the deadline, while that is not in force."""
    if (deadline := next_deadline(match.state)) is None or now < deadline:
        return now
    is_own_word = isinstance(command, PlayerCommand) and command.side == match.state.position.turn
    if not is_own_word and (heard_at := silent_since(match, now)) is not None:
        # Any later, and an event would use up the time that the player keeps if found to have left.
        return max(heard_at, match.state.at)
    return deadline - 1 if crew.may_hold_a_move(match.id, deadline) else now


def silent_since(match: Match, now: int) -> int | None:
    """When the overdue player's page on this process was last heard, if that was before the deadline.

    Such a page soon answers, or is found to have left at that moment.
    """
    deadline = next_deadline(match.state)
    heard_at = presence.last_word(match.id, match.player(match.state.position.turn).id)
    return heard_at if deadline is not None and heard_at is not None and heard_at < deadline <= now else None


def silent_elsewhere_since(match: Match, side: Side, now: int) -> int | None:
    """Part of a unit. The same of a page on another process, if this player is the one who is overdue."""
    deadline = next_deadline(match.state)
    if deadline is None or now < deadline or side != match.state.position.turn:
        return None
    return crew.silent_since(match.id)
