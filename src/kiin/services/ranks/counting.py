"""Appending an official result, with the promotions that it brings. All of it is part of a unit."""

from datetime import datetime

from django.utils import timezone
from msgspec import to_builtins

from kiin.files import rank_records
from kiin.referee.match import Match
from kiin.rulebooks.chushogi_ranks import official
from kiin.rulebooks.chushogi_ranks.history import WAITING
from kiin.services import members, notices
from kiin.services.ranks import awarding
from kiin.services.ranks.units import now
from kiin.storage.models import Board, Finding, Game, How, OfficialResult, Role, Subject


def count_game(match: Match) -> None:
    """For any game that has just been decided on the board. Only an event's game counts by itself."""
    if match.state.terms.ends_at is None:
        return
    if board := Board.objects.filter(game=match.id).select_related("event").first():
        result = take_outcome(at_board(board), match, now())
        count(result)


def at_board(board: Board) -> OfficialResult:
    """Not yet saved, and with no outcome."""
    return OfficialResult(
        board=board,
        black_id=board.black_id or 0,
        white_id=board.white_id or 0,
        handicap=board.handicap,
        kind=board.event.kind,
        occasion=board.event.name,
        edition_number=board.event.edition_number,
    )


def take_outcome(result: OfficialResult, match: Match, at: datetime) -> OfficialResult:
    """The only foul that can be played here is a repetition, as an illegal move is refused."""
    outcome = match.state.outcome
    winner, verdict = (outcome.winner, outcome.ruling) if outcome else (None, None)
    is_foul = winner and rank_records.is_foul(verdict)
    result.game = Game.objects.get(id=match.id)
    result.winner, result.how = winner or "", How.FOUL if is_foul else How.PLAYED
    result.began, result.day, result.at = (
        timezone.localdate(result.game.started_at),
        timezone.localdate(at),
        at,
    )
    return result


def append(result: OfficialResult) -> None:
    result.save()
    if result.how == How.FOUL:
        refer_foul(result)
    notices.nudge(members.holding(Role.DIRECTOR))


def refer_foul(result: OfficialResult) -> None:
    ruling = official.FOULS[WAITING]
    Finding.objects.create(
        result=result, subject=Subject.FOUL, state=WAITING, ruling_data=to_builtins(ruling), at=now()
    )


def settle(result: OfficialResult) -> None:
    awarding.settle((result.black_id, result.white_id), result)


def count(result: OfficialResult) -> None:
    append(result)
    settle(result)
