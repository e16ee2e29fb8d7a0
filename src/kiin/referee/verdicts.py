"""Asking the rulebook for its word on a refusal or an ending."""

from kiin.games.protocol import MoveError
from kiin.referee.events import Finished
from kiin.referee.state import Ending, GameState
from kiin.rulings import Fact, Refused


def refuse(state: GameState, code: str, **facts: Fact) -> Refused:
    return Refused(state.book.cite(code, facts))


def refuse_move(state: GameState, error: MoveError) -> Refused:
    candidates = {"candidates": " ".join(error.candidates)} if error.candidates else {}
    return refuse(state, error.reason, move=error.move, **candidates)


def finish(state: GameState, ending: Ending) -> Finished:
    return Finished(state.at, state.book.judge(state, ending))
