"""Putting commands to the referee, and storing what follows."""

from asyncio import Future
from functools import partial

from django.db import transaction
from msgspec import to_builtins

from kiin.referee import commands as c
from kiin.referee.decide import decide
from kiin.referee.match import Entry, Match
from kiin.rulings import refusal
from kiin.services import clock, officers, ratings
from kiin.services.actions import Action, officer_command, player_command
from kiin.services.store import log, writer
from kiin.storage.models import Game, Member, Role

MOST_MESSAGES = 1000


def act(member: Member, game_id: int, action: Action) -> Match:
    # The time is taken on arrival, so that waiting for the disk is not charged to the player.
    return writer.run(partial(_act, member, game_id, action, clock.now()))


def act_soon(member: Member, game_id: int, action: Action) -> Future[Match]:
    return writer.submit(partial(_act, member, game_id, action, clock.now()))


def observe(game_id: int, command: c.Observation) -> Future[Match]:
    """Tells the referee of something that the server has noticed."""
    now = clock.now()
    return writer.submit(lambda: _apply(log.current(game_id), command, now))


def may_chat(match: Match, member: Member) -> bool:
    """Chat is the players' own, until they ask for an officer."""
    return bool(match.side_of(member.id)) or (match.state.is_referred and Role.GO_OFFICER in member.roles)


def _act(member: Member, game_id: int, action: Action, now: int) -> Match:
    match = log.current(game_id)
    if side := match.side_of(member.id):
        return _apply(match, player_command(action, side, member.name), now, action.seq)
    if not match.state.is_referred:
        raise refusal("not_your_game")
    command = officer_command(action, member.name)
    officers.require(member, Role.GO_OFFICER)
    with transaction.atomic():
        if isinstance(command, c.Settle):
            officers.record_act(member, Role.GO_OFFICER, "count_settled", game=game_id, reason=command.reason)
        return _apply(match, command, now, action.seq)


def _apply(before: Match, command: c.Command, now: int, seq: int | None = None) -> Match:
    if isinstance(command, c.Say) and len(before.chat) >= MOST_MESSAGES:
        raise refusal("chat_full", most=MOST_MESSAGES)
    match, entries = before, []
    for event in decide(before.state, command, now, seq):
        match = match.after(event)
        entries.append(Entry(event, match))
    if match.state.phase != before.state.phase or match.state.is_referred != before.state.is_referred:
        _store_effects(match)
    log.append(entries)
    return match


@transaction.atomic
def _store_effects(match: Match) -> None:
    state = match.state
    Game.objects.filter(id=match.id).update(
        phase=state.phase, is_referred=state.is_referred, outcome_data=to_builtins(state.outcome)
    )
    if state.terms.rated and state.outcome and state.outcome.winner:
        ratings.count_result(match, state.outcome.winner)
