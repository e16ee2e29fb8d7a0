"""Deciding the commands of the counting phase: proposing, marking, agreeing, resuming and referring."""

from typing import assert_never, cast

from msgspec.structs import replace

from kiin.games.protocol import Countable, opponent
from kiin.referee import commands as c
from kiin.referee import events as e
from kiin.referee.state import COUNTING, Ending, GameState
from kiin.referee.verdicts import finish, refuse


def decide_counting(state: GameState, command: c.Counting) -> list[e.Event]:
    if state.phase != COUNTING:
        raise refuse(state, "not_counting")
    _check_whose_count(state, command)
    position = cast(Countable, state.position)
    match command:
        case c.Mark(side, dead):
            return [e.Marked(state.at, side, position.whole_groups(dead))]
        case c.MarkGroup(side, point, is_dead):
            group = set(position.whole_groups([point]))
            marked = group.union(state.dead) if is_dead else set(state.dead) - group
            return [e.Marked(state.at, side, position.whole_groups(marked))]
        case c.Accept():
            return _accept(state, position, command)
        case c.Resume(side):
            return [e.Resumed(state.at, side)]
        case c.Refer(side):
            return [e.Referred(state.at, side)]
        case c.Settle():
            return _settle(state, position, command)
        case _:
            assert_never(command)


def decide_proposal(state: GameState, command: c.Propose, now: int) -> list[e.Event]:
    if not state.awaits_proposal or command.ply != len(state.moves):
        return []
    return [e.Marked(max(now, state.at), None, cast(Countable, state.position).whole_groups(command.dead))]


def _check_whose_count(state: GameState, command: c.Counting) -> None:
    """A count is the players' until it is referred. Then it is the officer's, but they may still agree."""
    is_officer = isinstance(command, c.Settle) or command.side is None
    if is_officer and not state.is_referred:
        raise refuse(state, "not_referred")
    if state.is_referred and not is_officer and not isinstance(command, c.Accept):
        raise refuse(state, "with_officer")


def _accept(state: GameState, position: Countable, command: c.Accept) -> list[e.Event]:
    dead = position.whole_groups(command.dead)
    if dead != state.dead:
        # The answer must not depend on whether the proposal got here first.
        if state.marking != "chosen" and not state.is_referred:
            return [e.Marked(state.at, command.side, dead), e.Accepted(state.at, command.side)]
        raise refuse(state, "marking_differs")
    if state.seat(command.side).has_accepted:
        raise refuse(state, "already_accepted")
    accepted = e.Accepted(state.at, command.side)
    if not state.seat(opponent(command.side)).has_accepted:
        return [accepted]
    return [accepted, finish(state, Ending("count", count=position.count(state.dead)))]


def _settle(state: GameState, position: Countable, command: c.Settle) -> list[e.Event]:
    marks: list[e.Event] = []
    ending = Ending("void")
    if command.dead is not None:
        dead = position.whole_groups(command.dead)
        marks = [e.Marked(state.at, None, dead)] if dead != state.dead else []
        ending = Ending("count", count=position.count(dead))
    note = state.book.cite("settled_by_officer", {"officer": command.officer, "reason": command.reason})
    return [*marks, e.Finished(state.at, replace(state.book.judge(state, ending), note=note))]
