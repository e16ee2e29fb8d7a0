"""Deciding moves, and the ways in which a player ends a game."""

from typing import assert_never

from kiin.games.protocol import opponent
from kiin.referee import commands as c
from kiin.referee import events as e
from kiin.referee.evolve import evolve
from kiin.referee.state import PLAYING, Ending, GameState, Outcome
from kiin.referee.verdicts import finish, refuse


def decide_play(state: GameState, command: c.Play) -> list[e.Event]:
    if isinstance(command, c.Move):
        return _move(state, command)
    if code := obstacle(state, command):
        raise refuse(state, code)
    side = command.side
    match command:
        case c.Resign():
            return [finish(state, Ending("resignation", side))]
        case c.Declare():
            return [e.Finished(state.at, state.book.declare(state, side))]
        case c.Offer():
            return [finish(state, Ending("agreement")) if state.offer else e.Offered(state.at, side)]
        case c.Decline():
            return [e.Declined(state.at, side)]
        case c.Claim():
            return [finish(state, Ending("absence", opponent(side)))]
        case _:
            assert_never(command)


def obstacle(state: GameState, command: c.Command) -> str | None:
    """The code of a refusal that needs no look at the board."""
    if isinstance(command, c.Declare) and command.side != state.position.turn:
        return "not_your_turn"
    if isinstance(command, c.Offer) and not state.book.allows_no_result:
        return "no_agreed_ending"
    if isinstance(command, c.Offer) and state.offer == command.side:
        return "already_offered"
    if isinstance(command, c.Decline) and state.offer is None:
        return "no_offer"
    if isinstance(command, c.Claim) and not state.seat(command.side).may_claim:
        return "no_right_to_claim"
    return None


def _move(state: GameState, command: c.Move) -> list[e.Event]:
    if command.ply != len(state.moves):
        raise refuse(state, "wrong_ply", ply=command.ply, played=len(state.moves))
    if state.phase != PLAYING:
        raise refuse(state, "counting_now")
    if command.side != state.position.turn:
        raise refuse(state, "not_your_turn")
    move = state.position.parse_move(command.move)
    moved = e.Moved(state.at, command.side, move, command.ply, command.note)
    verdict = state.book.after_move(evolve(state, moved))
    if verdict is None:
        return [moved]
    return [
        moved,
        e.Finished(state.at, verdict) if isinstance(verdict, Outcome) else e.CountingBegan(state.at),
    ]
