"""Results that a director enters: from a real board, by default, or by recognising a game (Article 4)."""

from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from kiin.catalogue import counts_for_ranks
from kiin.games.protocol import Side
from kiin.referee.commands import Rule
from kiin.referee.state import Outcome
from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.history import RECOGNISED, Kind
from kiin.rulebooks.chushogi_ranks.scale import check_handicap
from kiin.rulings import Refused, Ruling, refusal
from kiin.services import clock, games, members, notices, play
from kiin.services.ranks import counting, events, findings, history, rounds, tables
from kiin.services.ranks.units import director_unit, moment_on, recorded, require_disinterest
from kiin.services.store import log
from kiin.storage.models import Board, Game, How, Member, OfficialResult


class Report(NamedTuple):
    winner: Side | None
    how: How
    day: date
    record: findings.Record | None = None
    key: UUID | None = None  # of the form that it came on
    is_another: bool = False  # than one already entered for these players, day and handicap


@director_unit
def enter(officer: Member, board_id: int, results_seen: int, report: Report) -> OfficialResult:
    """`results_seen` makes a form that is sent twice harmless, as a drawn knock-out game may be replayed."""
    seat = tables.seat(board_id)
    board = seat.board
    events.require_open(board.event)
    if seat.is_settled or len(seat.results) != results_seen:
        raise refusal("already_settled")
    if report.how not in (How.PLAYED, How.FOUL):
        require_disinterest(officer, board.black_id or 0, board.white_id or 0)
    elif board.game_id:
        raise refusal("played_online")
    if report.day < (earliest := earliest_day(board)):
        raise refusal("day_before_round", day=earliest.isoformat())
    result = _count(officer, counting.at_board(board), report)
    if board.game_id:
        _stop(officer, board.game_id, report.winner)
    return result


@director_unit
def enter_single(
    officer: Member, names: tuple[str, str], handicap: str, kind: Kind, occasion: str, report: Report
) -> OfficialResult:
    """A game outside any event's draw, such as one at a meeting. `names` are Black's and White's."""
    black, white = map(members.named, names)
    if black == white:
        raise Refused(Ruling("against_oneself", clauses.OFFICIAL_GAMES))
    check_handicap(handicap)
    if kind == RECOGNISED:
        require_disinterest(officer, black.id, white.id)
    both = (black.id, white.id)
    alike = OfficialResult.objects.filter(black__in=both, white__in=both, day=report.day, handicap=handicap)
    keys = list(alike.values_list("key", flat=True))
    if keys and (not report.is_another or (report.key and report.key in keys)):
        raise refusal("game_entered_before")
    result = OfficialResult(
        black=black, white=white, handicap=handicap, kind=kind, occasion=occasion, key=report.key
    )
    return _count(officer, result, report)


def is_casual(game: Game) -> bool:
    is_official = hasattr(game, "board") or hasattr(game, "official_result")
    return counts_for_ranks(game.terms.game) and not is_official


def is_recognisable(game: Game) -> bool:
    """A game that was voided has no clause to its name, and no result."""
    return game.outcome is not None and game.outcome.ruling.clause is not None and is_casual(game)


@director_unit
def recognise(officer: Member, game_id: int) -> OfficialResult:
    """A casual game played here becomes official, and counts from when it ended."""
    game = games.find(game_id)
    if not is_recognisable(game):
        raise Refused(Ruling("not_recognisable", clauses.OFFICIAL_GAMES))
    require_disinterest(officer, game.black_id, game.white_id)
    match, handicap = log.current(game_id), str(game.terms.setup["handicap"])
    result = OfficialResult(
        black=game.black, white=game.white, handicap=handicap, kind=RECOGNISED, entered_by=officer
    )
    counting.take_outcome(result, match, clock.as_datetime(min(match.state.at, clock.wall())))
    _tell(officer, result, "game_recognised")
    counting.count(result)
    return result


def earliest_day(board: Board) -> date:
    """A game follows its players' earlier ones in the event. A year before its round's end is a slip."""
    earlier = history.results_of([board.black_id or 0, board.white_id or 0]).filter(
        board__event=board.event, board__round__lte=board.round
    )
    opened = (
        timezone.localdate(board.game.started_at)
        if board.game
        else min(board.last_day, clock.today()) - rounds.LONGEST
    )
    return max([opened, *earlier.values_list("day", flat=True)])


def _count(officer: Member, result: OfficialResult, report: Report) -> OfficialResult:
    if report.winner is None and report.how in (How.FOUL, How.WALKOVER):
        raise refusal("winner_needed")
    result.winner, result.how, result.entered_by = report.winner or "", report.how, officer
    result.day, result.at = report.day, moment_on(report.day)
    counting.append(result)
    if report.record:
        findings.attach(officer, result, report.record)
    _tell(officer, result, "result_entered")
    counting.settle(result)
    return result


def _tell(officer: Member, result: OfficialResult, code: str) -> None:
    ruling = Ruling(code, clauses.OFFICIAL_GAMES, {"black": result.black.name, "white": result.white.name})
    notices.send([result.black_id, result.white_id], recorded(officer, ruling), result.game_id)


def _stop(officer: Member, game_id: int, winner: Side | None) -> None:
    """A game that was cut off is closed too, so that no late move can reopen it."""
    match = log.current(game_id)
    state = match.state
    if state.outcome is None or state.is_cut_off:
        ruling = Ruling("settled_by_director", clauses.OFFICIAL_GAMES, {"officer": officer.name}, ("D18",))
        in_time = min(clock.wall(), state.terms.ends_at - 1) if state.terms.ends_at else clock.wall()
        play.apply(match, Rule(Outcome(winner, ruling)), in_time)
