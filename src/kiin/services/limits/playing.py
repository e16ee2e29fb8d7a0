"""The limits on challenges, and on what a player adds to a game's log besides moves."""

from contextlib import AbstractContextManager, nullcontext

from kiin.rulings import refusal
from kiin.services import games
from kiin.services.actions import Action
from kiin.services.limits import counts, table
from kiin.services.limits.refusals import is_reached
from kiin.storage.models import Challenge, Member

# Every other action is a move, ends the game, or can only answer one of these.
_REPEATABLE = frozenset({"mark", "mark_group", "offer_no_result", "resume"})
_FREE = nullcontext()


def counting_action(member: Member, game_id: int, action: Action) -> AbstractContextManager[None]:
    """Part of a unit."""
    if action.type == "chat":
        return counts.spending((table.CHAT, member.id))
    if action.type in _REPEATABLE:
        return counts.spending((table.MARKS_AND_OFFERS, (member.id, game_id)))
    return _FREE


def count_challenge(challenger: Member) -> None:
    """Part of a unit."""
    with counts.spending((table.CHALLENGES, challenger.id)):
        if is_reached(Challenge.objects.filter(challenger=challenger).count(), table.OPEN_CHALLENGES):
            raise refusal("too_many_challenges", most=table.OPEN_CHALLENGES)


def require_room_for_a_game(*players: Member) -> None:
    for player in players:
        if is_reached(games.unfinished(player).count(), table.UNFINISHED_GAMES):
            raise refusal("too_many_games", name=player.name, most=table.UNFINISHED_GAMES)
