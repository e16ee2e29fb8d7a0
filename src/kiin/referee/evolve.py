"""From a state and an event to the next state. An event is a fact, so nothing here refuses one."""

from typing import assert_never, cast

from msgspec.structs import replace

from kiin.games.protocol import BLACK, SIDES, Countable, Side, opponent
from kiin.referee import events as e
from kiin.referee.state import COUNTING, FINISHED, PLAYING, GameState, Played
from kiin.referee.timing import advance


def evolve(state: GameState, event: e.Event) -> GameState:
    match event:
        case e.Moved():
            return _moved(advance(state, event.at), event)
        case e.Started():
            return replace(state, at=event.at)
        case e.Said() | e.Unsaid():
            return state
        case e.Extended():
            # `seq` stays, so that an answer to the position is not refused as late.
            return replace(state, terms=replace(state.terms, ends_at=event.ends_at))
        case e.Interrupted():
            return _interrupted(state, event)
        case e.Arrived() | e.Left() | e.Returned():
            return _presence_changed(advance(state, event.at), event)
        case e.Marked(side=None) if not state.is_referred:
            # `seq` stays, so that an action sent just after the second pass is not refused as late.
            return replace(advance(state, event.at), dead=event.dead, marking="proposed")
        case _:
            return replace(_progressed(advance(state, event.at), event), seq=state.seq + 1)


def _moved(state: GameState, event: e.Moved) -> GameState:
    side, control = event.side, state.terms.clock
    state = _played_on(state, side)
    seat = state.seat(side)
    if control and seat.clock:
        seat = replace(seat, clock=seat.clock.after(control, state.spent))
    return replace(
        state,
        position=state.position.play(event.move),
        black=seat if side == BLACK else state.black,
        white=state.white if side == BLACK else seat,
        spent=0,
        seq=state.seq + 1,
        moves=(*state.moves, Played(side, event.move, event.at, event.note)),
        # Moving instead of agreeing declines the opponent's offer.
        offer=side if state.offer == side else None,
    )


def _progressed(
    state: GameState,
    event: e.CountingBegan
    | e.Marked
    | e.Accepted
    | e.Resumed
    | e.Referred
    | e.Offered
    | e.Declined
    | e.Finished
    | e.Reopened,
) -> GameState:
    match event:
        case e.CountingBegan():
            return replace(state, phase=COUNTING, marking="blank")
        case e.Marked():
            state = replace(_played_on(state, event.side) if event.side else state, marking="chosen")
            return state if event.dead == state.dead else _remarked(state, event.dead)
        case e.Accepted():
            state = replace(_played_on(state, event.side), marking="chosen")
            return state.with_seat(event.side, has_accepted=True)
        case e.Resumed():
            position = cast(Countable, state.position).resume(opponent(event.side))
            return replace(_remarked(_played_on(state, event.side), ()), phase=PLAYING, position=position)
        case e.Referred():
            # Only the referrer's right goes, or a player who came back late could cancel the other's.
            return replace(_played_on(state, event.side), is_referred=True)
        case e.Offered():
            return replace(state, offer=event.side)
        case e.Declined():
            return replace(state, offer=None)
        case e.Finished():
            state = _for_both(state, may_claim=False)
            return replace(
                state, phase=FINISHED, offer=None, outcome=event.outcome, is_cut_off=event.is_cut_off
            )
        case e.Reopened():
            return replace(state, phase=PLAYING, outcome=None, is_cut_off=False)
        case _:
            assert_never(event)


def _presence_changed(state: GameState, event: e.Presence) -> GameState:
    if isinstance(event, e.Left):
        return state.with_seat(event.side, presence="away")
    is_connected = isinstance(event, e.Arrived) or event.is_connected
    return state.with_seat(event.side, presence="connected" if is_connected else "unseen", away_at_once=0)


def _interrupted(state: GameState, event: e.Interrupted) -> GameState:
    state = replace(advance(state, event.stopped_at), at=event.at)
    for side in SIDES:
        if state.seat(side).presence == "connected" and side not in event.present:
            state = state.with_seat(side, presence="away")
    return state


def _played_on(state: GameState, side: Side) -> GameState:
    """Playing on waives a right to claim the win, and the wait for an absent opponent starts again."""
    if not state.seat(side).may_claim:
        return state
    return state.with_seat(side, may_claim=False).with_seat(opponent(side), away_at_once=0)


def _remarked(state: GameState, dead: tuple[str, ...]) -> GameState:
    return replace(_for_both(state, has_accepted=False), dead=dead)


def _for_both(state: GameState, **changes: object) -> GameState:
    return replace(state, black=replace(state.black, **changes), white=replace(state.white, **changes))
