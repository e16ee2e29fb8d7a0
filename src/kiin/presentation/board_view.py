"""All that a page needs to draw a game and offer what may be done. The browser knows no rules."""

from collections.abc import Container
from typing import Any

from kiin.games.protocol import SIDES, Countable, LooseEnds, Side
from kiin.presentation.frames import frame, options
from kiin.referee.commands import BARE_COMMANDS, Accept, Command, Mark
from kiin.referee.decide import decide
from kiin.referee.match import Match
from kiin.referee.play import obstacle
from kiin.referee.state import COUNTING, PLAYING, Ending, GameState
from kiin.referee.timing import advance, grace_left, lone_absentee
from kiin.rulings import Refused

_BARE = {side: {name: command(side) for name, command in BARE_COMMANDS.items()} for side in SIDES}
# During play, only an obstacle can stand in the way of these.
_WITHOUT_THE_BOARD = ("resign", "offer_no_result", "decline_no_result", "claim")


def board_view(match: Match, now: int) -> dict[str, Any]:
    state = advance(match.state, now)
    position = state.position
    absent = lone_absentee(state)
    is_counted = state.phase == COUNTING or (state.outcome and "margin" in state.outcome.ruling.facts)
    shown = frame(state, position, len(state.moves), state.moves[-1] if state.moves else None)
    return {
        "type": "view",
        "seq": state.seq,
        "phase": state.phase,
        **shown,
        **(options(position) if state.phase == PLAYING else {"legal": []}),
        "may": {side: _permitted(state, side, now, shown.get("races", ())) for side in SIDES},
        "clocks": {side: _clock(state, side) for side in SIDES},
        "count": _count(position, state) if is_counted and isinstance(position, Countable) else None,
        "marking": "awaited" if state.awaits_proposal else state.marking,
        "accepted": [side for side in SIDES if state.seat(side).has_accepted],
        "referred": state.is_referred,
        "offer": state.offer,
        "absent": {"side": absent, "grace": grace_left(state, absent)} if absent else None,
    }


def _permitted(state: GameState, side: Side, now: int, races: Container[Side]) -> list[str]:
    """The referee is asked, so that a button shows exactly when it would work.

    A view is made for every move, so during play it is asked no more than it must be.
    """
    bare = _BARE[side]
    if state.phase == PLAYING:
        permitted = [name for name in _WITHOUT_THE_BOARD if not obstacle(state, bare[name])]
        return [*permitted, "declare"] if side in races and _works(state, bare["declare"], now) else permitted
    commands: dict[str, Command] = {**bare, "mark": Mark(side, ()), "accept": Accept(side, state.dead)}
    return [name for name, command in commands.items() if _works(state, command, now)]


def _works(state: GameState, command: Command, now: int) -> bool:
    try:
        decide(state, command, now)
    except Refused:
        return False
    return True


def _clock(state: GameState, side: Side) -> dict[str, Any] | None:
    """The stretches of time that this side's turn passes through, in order."""
    control, clock = state.terms.clock, state.seat(side).clock
    if control is None or clock is None:
        return None
    stages = [
        {"kind": "main", "length": clock.main, "reserves": clock.reserves},
        {"kind": "byoyomi", "length": control.byoyomi, "reserves": clock.reserves},
        *(
            {"kind": "reserve", "length": control.reserve_length, "reserves": left}
            for left in reversed(range(clock.reserves))
        ),
    ]
    is_turn = side == state.position.turn
    return {
        "stages": [stage for stage in stages if stage["length"]],
        "spent": state.spent if is_turn else 0,
        "running": is_turn and state.is_clock_running,
    }


def _count(position: Countable, state: GameState) -> dict[str, Any]:
    count = position.count(state.dead)
    scores: dict[str, object] = {
        side: {
            "territory": score.territory,
            "prisoners": score.prisoners,
            "komi": score.komi,
            "total": score.total,
        }
        for side, score in zip(SIDES, (count.black, count.white), strict=True)
    }
    winner = state.book.judge(state, Ending("count", count=count)).winner
    is_open = state.phase == COUNTING and not state.awaits_proposal
    loose = position.loose_ends(state.dead) if is_open else LooseEnds()
    return {
        "dead": count.dead,
        "seki": count.seki,
        "open_borders": loose.open_borders,
        "weak_points": loose.weak_points,
        "lead": count.lead,
        "winner": winner,
        **scores,
    }
