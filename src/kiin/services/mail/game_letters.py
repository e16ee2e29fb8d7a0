"""Which letters follow from a command in a game with no clock."""

from kiin.games.protocol import SIDES, Side, opponent
from kiin.referee import commands as c
from kiin.referee.match import Match
from kiin.referee.state import COUNTING, FINISHED, PLAYING
from kiin.rulings import Ruling
from kiin.services import endings
from kiin.services.mail import outbox
from kiin.storage.models import Topic


def follow(before: Match, after: Match, command: c.Command, but: Side | None) -> None:
    """Part of a unit. The side `but` wrote by mail, and gets one answer that says it all."""
    if but and isinstance(command, c.Say):
        return
    for side in (each for each in SIDES if each != but):
        if isinstance(command, c.Decline) and command.side != side:
            code = "offer_declined" if before.state.offer == side else "offer_taken_back"
            outbox.about_game(after, side, Topic.TURNS, [Ruling(code)])
        elif topic := _topic(before, after, command, side):
            outbox.about_game(after, side, topic, conditionals_played(before, after, command, side))
    if before.state.awaits_proposal and not after.state.awaits_proposal:
        outbox.release(after)


def conditionals_played(before: Match, after: Match, command: c.Command | None, side: Side) -> list[Ruling]:
    followed = after.state.moves[len(before.state.moves) + 1 :] if isinstance(command, c.Move) else ()
    return [Ruling("conditional_played")] if any(played.side == side for played in followed) else []


def _topic(before: Match, after: Match, command: c.Command, side: Side) -> Topic | None:
    was, now = before.state, after.state
    if isinstance(command, c.Say):
        # During play a message waits for the next notice. Afterwards there is none to wait for.
        is_last_word = now.phase == FINISHED and command.author != after.player(side).name
        return Topic.RESULTS if is_last_word else None
    if now.phase == FINISHED:
        return (
            Topic.RESULTS if now.outcome != was.outcome and endings.is_players_own(after, command) else None
        )
    if isinstance(command, c.Offer):
        return Topic.TURNS if command.side != side else None
    if isinstance(command, c.Move) and now.phase == PLAYING and now.moves[-1].side == now.position.turn:
        # A step of a set-up: the turn has not passed, and its player is at the board.
        return None
    has_moved_on = (now.phase, len(now.moves)) != (was.phase, len(was.moves))
    rival = opponent(side)
    has_agreed = now.phase == COUNTING and now.seat(rival).has_accepted and not was.seat(rival).has_accepted
    if now.waits_for(side) and (has_moved_on or has_agreed):
        return Topic.TURNS
    return Topic.RECEIPTS if conditionals_played(before, after, command, side) else None
