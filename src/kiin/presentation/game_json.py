"""Games and their events as programs see them."""

from typing import Any

from msgspec import to_builtins
from typing_extensions import TypedDict

from kiin.games.protocol import SIDES, Setup, Side
from kiin.presentation.chushogi_view import warning
from kiin.presentation.language import Language
from kiin.presentation.wording import explained
from kiin.referee.clock import SECOND, TimeControl
from kiin.referee.events import Finished, Moved, Said
from kiin.referee.match import Entry, Match
from kiin.referee.state import GameState, Phase
from kiin.referee.timing import advance
from kiin.rulings import Fact, Ruling


class ClauseJson(TypedDict):
    book: str
    name: str


class RulingJson(TypedDict):
    code: str
    message: str
    clause: ClauseJson | None
    readings: list[str]
    facts: dict[str, Fact]


class ControlJson(TypedDict):
    """Seconds, and the number of one-minute reserves."""

    main: int
    byoyomi: int
    reserves: int


class ClockJson(TypedDict):
    """What is left, in seconds. `to_move` is how long the next move may take in all."""

    main: float
    reserves: int
    to_move: float
    running: bool


class GameJson(TypedDict):
    id: int
    seq: int
    game: str
    black: str
    white: str
    moves: list[str]
    phase: Phase
    winner: Side | None
    dead: list[str]
    turn: Side
    sfen: str | None
    rules: str
    ends_at: int | None
    rated: bool
    setup: Setup
    clock: ControlJson | None
    clocks: dict[Side, ClockJson] | None
    accepted: list[Side]
    away: list[Side]
    referred: bool
    no_result_offered_by: Side | None
    warning: RulingJson | None
    result: RulingJson | None


def ruling_json(ruling: Ruling, language: Language) -> RulingJson:
    return {
        "code": ruling.code,
        "message": explained(ruling, language),
        "clause": to_builtins(ruling.clause),
        "readings": list(ruling.readings),
        "facts": ruling.facts,
    }


def control_json(control: TimeControl | None) -> ControlJson | None:
    if control is None:
        return None
    return {
        "main": control.main // SECOND,
        "byoyomi": control.byoyomi // SECOND,
        "reserves": control.reserves,
    }


def game_json(match: Match, now: int, language: Language) -> GameJson:
    state = advance(match.state, now)
    warned = None if state.outcome else warning(state, state.position)
    return {
        "id": match.id,
        "seq": state.seq,
        "game": state.terms.game,
        "black": match.black.name,
        "white": match.white.name,
        "moves": [played.move for played in state.moves],
        "phase": state.phase,
        "winner": state.outcome.winner if state.outcome else None,
        "dead": list(state.dead),
        "turn": state.position.turn,
        "sfen": getattr(state.position, "sfen", None),
        "rules": state.terms.book,
        "ends_at": state.terms.ends_at,
        "rated": state.terms.rated,
        "setup": state.terms.setup,
        "clock": control_json(state.terms.clock),
        "clocks": _clocks(state),
        "accepted": [side for side in SIDES if state.seat(side).has_accepted],
        "away": [side for side in SIDES if state.minds_absence and state.seat(side).presence == "away"],
        "referred": state.is_referred,
        "no_result_offered_by": state.offer,
        "warning": ruling_json(warned, language) if warned else None,
        "result": ruling_json(state.outcome.ruling, language) if state.outcome else None,
    }


def event_json(entry: Entry, language: Language) -> dict[str, Any]:
    event = entry.event
    fields: dict[str, Any] = to_builtins(event)
    fields["seq"] = entry.match.state.seq
    if isinstance(event, Moved) and event.note:
        fields["note"] = ruling_json(event.note, language)
    elif isinstance(event, Said):
        fields["number"] = len(entry.match.chat) - 1
    elif isinstance(event, Finished):
        del fields["outcome"]
        fields |= {"winner": event.outcome.winner, "result": ruling_json(event.outcome.ruling, language)}
    return fields


def _clocks(state: GameState) -> dict[Side, ClockJson] | None:
    control = state.terms.clock
    clocks: dict[Side, ClockJson] = {}
    for side in SIDES:
        clock = state.seat(side).clock
        if control is None or clock is None:
            return None
        is_turn = side == state.position.turn
        spent = state.spent if is_turn else 0
        left = clock.after(control, spent)
        clocks[side] = {
            "main": left.main / SECOND,
            "reserves": left.reserves,
            "to_move": max(0, clock.allowance(control) - spent) / SECOND,
            "running": is_turn and state.is_clock_running,
        }
    return clocks
