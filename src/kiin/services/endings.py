"""What follows when a game ends, is reopened, or comes to be counted: all in the unit of its cause."""

from django.db import transaction
from msgspec import to_builtins

from kiin.games.protocol import SIDES
from kiin.referee import commands as c
from kiin.referee.match import Match
from kiin.referee.state import GameState
from kiin.services import members, notices, presence, ratings
from kiin.services.ranks import counting
from kiin.storage.models import Game, Role


def follow(before: Match, after: Match, command: c.Command) -> None:
    """Part of a unit. After an ordinary move it does nothing."""
    if _summary(after.state) != _summary(before.state):
        _store(after, command)


def is_players_own(match: Match, command: c.Command) -> bool:
    """A deadline or an officer's word may end many games at once. Its caller counts them, and tells."""
    return not match.state.is_cut_off and not isinstance(command, c.Rule | c.Overrule)


def _summary(state: GameState) -> tuple[object, ...]:
    return state.phase, state.is_referred, state.outcome


@transaction.atomic
def _store(match: Match, command: c.Command) -> None:
    state = match.state
    Game.objects.filter(id=match.id).update(
        phase=state.phase, is_referred=state.is_referred, outcome_data=to_builtins(state.outcome)
    )
    if state.terms.rated and state.outcome and state.outcome.winner:
        ratings.count_result(match, state.outcome.winner)
    if state.outcome and is_players_own(match, command):
        actor = command.side if isinstance(command, c.PlayerCommand) else None
        others = (match.player(side).id for side in SIDES if side != actor)
        elsewhere = [each for each in others if not presence.is_looking(match.id, each)]
        notices.send(elsewhere, state.outcome.ruling, match.id, topic=None)
        counting.count_game(match)
    elif state.is_referred and not state.outcome:
        notices.nudge(members.holding(Role.GO_OFFICER))
