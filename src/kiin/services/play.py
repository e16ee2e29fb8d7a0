"""Putting commands to the referee, and storing what follows."""

from asyncio import Future
from functools import partial
from typing import NamedTuple

from django.db import transaction

from kiin.games.protocol import Side
from kiin.referee import commands as c
from kiin.referee.decide import decide
from kiin.referee.match import Entry, Match
from kiin.rulings import refusal
from kiin.services import clock, conditionals, endings, fairness, officers, presence
from kiin.services.actions import Action, officer_command, player_command, transcribed
from kiin.services.conduct import blocks
from kiin.services.league import pace
from kiin.services.limits.playing import counting_action
from kiin.services.mail import game_letters
from kiin.services.store import log, writer
from kiin.storage.models import Member, Role

MOST_MESSAGES = 1000


class _Arrival(NamedTuple):
    now: int
    wall: int

    def for_game(self, match: Match) -> int:
        return self.now if match.state.terms.clock else self.wall


def act(member: Member, game_id: int, action: Action) -> Match:
    # The time is taken on arrival, so that waiting for the disk is not charged to the player.
    return writer.run(partial(_act, member, game_id, action, _Arrival(clock.now(), clock.wall())))


def act_soon(member: Member, game_id: int, action: Action) -> Future[Match]:
    return writer.submit(partial(_act, member, game_id, action, _Arrival(clock.now(), clock.wall())))


def observe(game_id: int, command: c.Observation | c.Propose) -> Future[Match]:
    """Tells the referee of something that the server has noticed or worked out."""
    arrival = _Arrival(clock.now(), clock.wall())

    def unit() -> Match:
        match = log.current(game_id)
        return apply(match, command, arrival.for_game(match))

    return writer.submit(unit)


def note_presence(game_id: int, side: Side, silent_since: int | None = None) -> Future[Match]:
    """A socket of this player has opened or closed. They have left if no process has another."""
    arrival = _Arrival(clock.now(), clock.wall())

    def unit() -> Match:
        match = log.current(game_id)
        presence.share_seat(game_id, member_id := match.player(side).id)
        now, is_here = arrival.for_game(match), presence.is_seated_here(game_id, member_id)
        if is_here and (heard_at := fairness.silent_elsewhere_since(match, side, now)):
            # Back before their silent page was found lost. Being seated, they would seem not to have left.
            match = apply(match, c.Disconnect(side, heard_at), now)
        is_seated = presence.is_seated(game_id, member_id)
        return apply(match, c.Connect(side) if is_seated else c.Disconnect(side, silent_since), now)

    return writer.submit(unit)


def may_chat(match: Match, member: Member) -> bool:
    """Chat is the players' own, until they ask for an officer."""
    return bool(match.side_of(member.id)) or (match.state.is_referred and Role.GO_OFFICER in member.roles)


def _act(member: Member, game_id: int, action: Action, arrival: _Arrival) -> Match:
    match = log.current(game_id)
    now = arrival.for_game(match)
    if side := match.side_of(member.id):
        action = transcribed(action, side, match.state)
        with counting_action(member, game_id, action):
            return apply(match, player_command(action, side, member.name), now, action.seq)
    if not match.state.is_referred:
        raise refusal("not_your_game")
    command = officer_command(action, member.name)
    officers.require(member, Role.GO_OFFICER)
    with transaction.atomic(), counting_action(member, game_id, action):
        if isinstance(command, c.Settle):
            officers.record_act(member, Role.GO_OFFICER, "count_settled", game=game_id, reason=command.reason)
        return apply(match, command, now, action.seq)


def apply(
    before: Match, command: c.Command, now: int, seq: int | None = None, *, unmailed: Side | None = None
) -> Match:
    """Part of a unit. Answers the match after any conditional moves. The caller writes to `unmailed`."""
    if before.state.terms.clock or isinstance(command, c.Observation):
        return _apply_one(before, command, now, seq)
    with transaction.atomic():
        last, match = before, _apply_one(before, command, now, seq)
        while isinstance(command, c.Move) and (
            answer := conditionals.take_answer(match, last.state.position)
        ):
            last, match = match, _apply_one(match, answer, now)
        game_letters.follow(before, match, command, unmailed)
        return match


def _apply_one(before: Match, command: c.Command, now: int, seq: int | None = None) -> Match:
    if isinstance(command, c.Say) and len(before.chat) >= MOST_MESSAGES:
        raise refusal("chat_full", most=MOST_MESSAGES)
    if isinstance(command, c.Say) and command.side:
        blocks.require_none_between(before.black.id, before.white.id)
    match, entries = before, []
    if not isinstance(command, c.Interrupt):
        now = fairness.fair_time(before, now, command)
    for event in decide(before.state, command, now, seq):
        match = match.after(event)
        entries.append(Entry(event, match))
    endings.follow(before, match, command)
    if match.state.terms.ends_at:
        pace.follow(entries)
    log.append(entries)
    return match
