"""The passing of time: the running clock, a player's absence, and the next deadline."""

from msgspec.structs import replace

from kiin.games.protocol import SIDES, Side, opponent
from kiin.referee.state import GameState


def advance(state: GameState, now: int) -> GameState:
    """The state as of `now`, with nothing having happened. Time never runs backward."""
    elapsed = now - state.at
    if elapsed <= 0:
        return state
    if state.is_clock_running:
        return replace(state, at=now, spent=state.spent + elapsed)
    state = replace(state, at=now)
    absent = lone_absentee(state)
    if absent is None:
        return state
    seat = state.seat(absent)
    state = state.with_seat(
        absent, away_at_once=seat.away_at_once + elapsed, away_in_all=seat.away_in_all + elapsed
    )
    return state.with_seat(opponent(absent), may_claim=True) if grace_left(state, absent) == 0 else state


def lone_absentee(state: GameState) -> Side | None:
    """The player who is keeping the other waiting. With both away there is none."""
    away = [side for side in SIDES if state.seat(side).presence == "away"]
    return away[0] if len(away) == 1 and state.minds_absence else None


def grace_left(state: GameState, side: Side) -> int:
    """How much longer this player may be away before the opponent may claim the win."""
    seat, limits = state.seat(side), state.book.absence_limits
    return max(0, min(limits.at_once - seat.away_at_once, limits.in_all - seat.away_in_all))


def next_deadline(state: GameState) -> int | None:
    """The first moment at which the side to move is out of time."""
    control, clock = state.terms.clock, state.seat(state.position.turn).clock
    if control is None or clock is None or not state.is_clock_running:
        return None
    return state.at + clock.allowance(control) - state.spent + 1
