"""Deciding moves, and the ways in which a player ends a game."""

from typing import assert_never

from kiin.games.protocol import opponent
from kiin.referee import commands as c
from kiin.referee import events as e
from kiin.referee.evolve import evolve
from kiin.referee.state import PLAYING, Ending, GameState, Outcome
from kiin.referee.verdicts import finish, refuse


def decide_play(state: GameState, command: c.Play) -> list[e.Event]:
    match command:
        case c.Move():
            return _move(state, command)
        case c.Resign(side):
            return [finish(state, Ending("resignation", side))]
        case c.Declare(side):
            if side != state.position.turn:
                raise refuse(state, "not_your_turn")
            return [e.Finished(state.at, state.book.declare(state, side))]
        case c.Offer(side):
            if not state.book.allows_no_result:
                raise refuse(state, "no_agreed_ending")
            if state.offer == side:
                raise refuse(state, "already_offered")
            return [finish(state, Ending("agreement")) if state.offer else e.Offered(state.at, side)]
        case c.Decline(side):
            if state.offer is None:
                raise refuse(state, "no_offer")
            return [e.Declined(state.at, side)]
        case c.Claim(side):
            if not state.seat(side).may_claim:
                raise refuse(state, "no_right_to_claim")
            return [finish(state, Ending("absence", opponent(side)))]
        case _:
            assert_never(command)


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
