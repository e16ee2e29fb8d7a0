"""From a state, a command and the time to events, or a refusal."""

from kiin.games.protocol import SIDES, MoveError
from kiin.referee import commands as c
from kiin.referee import events as e
from kiin.referee.counting import decide_counting, decide_proposal
from kiin.referee.evolve import evolve
from kiin.referee.play import decide_play
from kiin.referee.state import FINISHED, Ending, GameState
from kiin.referee.timing import advance, lone_absentee, next_deadline
from kiin.referee.verdicts import finish, refuse, refuse_move


def decide(state: GameState, command: c.Command, now: int, seq: int | None = None) -> list[e.Event]:
    """The events that a command causes, in order. Raises Refused.

    With `seq`, the command answers that state of the game and no later one.
    """
    if seq is not None and seq != state.seq:
        raise refuse(state, "game_moved_on", seq=seq, present=state.seq)
    if isinstance(command, c.Say):
        return [e.Said(now, command.author, command.text, command.side)]
    if isinstance(command, c.Observation):
        return _observe(state, command, now)
    if isinstance(command, c.Propose):
        return decide_proposal(state, command, now)
    if isinstance(command, c.Overrule):
        return _overrule(state, command, now)
    if isinstance(command, c.Extend):
        return _extend(state, command, now)
    if _is_past_the_end(state, now):
        raise refuse(state, "past_the_deadline")
    if state.is_cut_off:
        return _decide_late(state, command, now)
    if state.phase == FINISHED:
        raise refuse(state, "game_over")
    if _is_overdue(state, now):
        raise refuse(state, "time_is_up", side=state.position.turn)

    state = advance(state, now)
    if isinstance(command, c.Rule):
        return [e.Finished(state.at, command.outcome)]
    try:
        events = (
            decide_play(state, command) if isinstance(command, c.Play) else decide_counting(state, command)
        )
    except MoveError as error:
        raise refuse_move(state, error) from None
    side = None if isinstance(command, c.Settle) else command.side
    if side and state.seat(side).presence == "away":
        # Otherwise a player could stop the clocks by disconnecting, and play on without a socket.
        return [e.Returned(state.at, side, is_connected=False), *events]
    return events


def _decide_late(state: GameState, command: c.Command, arrived_at: int) -> list[e.Event]:
    """What arrived in time counts, whether it is read before the game is cut off or after."""
    reopened = e.Reopened(state.at)
    events = [reopened, *decide(evolve(state, reopened), command, arrived_at)]
    return events if isinstance(events[-1], e.Finished) else [*events, _cut_off(state)]


def _overrule(state: GameState, command: c.Overrule, now: int) -> list[e.Event]:
    reopened = e.Reopened(max(now, state.at))
    if command.outcome:
        return [reopened, e.Finished(reopened.at, command.outcome)]
    return [reopened, *_observe(evolve(state, reopened), c.Expire(), now)]


def _extend(state: GameState, command: c.Extend, now: int) -> list[e.Event]:
    if state.phase == FINISHED and not state.is_cut_off:
        raise refuse(state, "game_over")
    extended = e.Extended(max(now, state.at), command.ends_at)
    return [extended, e.Reopened(extended.at)] if state.is_cut_off else [extended]


def _cut_off(state: GameState) -> e.Finished:
    at = max(state.at, state.terms.ends_at or 0)
    return e.Finished(at, state.book.judge(state, Ending("deadline")), is_cut_off=True)


def _is_past_the_end(state: GameState, now: int) -> bool:
    ends_at = state.terms.ends_at
    return ends_at is not None and now >= ends_at and (state.phase != FINISHED or state.is_cut_off)


def _observe(state: GameState, command: c.Observation, now: int) -> list[e.Event]:
    if state.phase != FINISHED and _is_past_the_end(state, now):
        return [_cut_off(state)]
    if not state.minds_absence:
        return []
    if isinstance(command, c.Disconnect) and command.since is not None:
        now = max(state.at, command.since)
    last_seen_running = command.stopped_at if isinstance(command, c.Interrupt) else now
    if _is_overdue(state, last_seen_running):
        return [finish(advance(state, last_seen_running), Ending("time", state.position.turn))]
    match command:
        case c.Interrupt() if not _is_at_rest(state):
            return [e.Interrupted(now, command.stopped_at, command.present)]
        case c.Connect(side) if state.seat(side).presence == "unseen":
            return [e.Arrived(now, side)]
        case c.Connect(side) if state.seat(side).presence == "away":
            return [e.Returned(now, side, is_connected=True)]
        case c.Disconnect(side) if state.seat(side).presence == "connected":
            return [e.Left(now, side)]
        case _:
            return []


def _is_at_rest(state: GameState) -> bool:
    """No time counts against anybody, and nobody has a connection to lose, so an outage changes nothing."""
    is_anyone_there = any(state.seat(side).presence == "connected" for side in SIDES)
    return not (state.is_clock_running or lone_absentee(state) or is_anyone_there)


def _is_overdue(state: GameState, now: int) -> bool:
    deadline = next_deadline(state)
    return deadline is not None and now >= deadline
