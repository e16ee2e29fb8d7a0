"""Entering a move or a result that came by fax or post (Article 11.3)."""

from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from kiin.catalogue import game_kind
from kiin.games.protocol import BLACK, SIDES, MoveError, Side, opponent
from kiin.referee import commands as c
from kiin.referee.match import Match
from kiin.referee.state import Outcome
from kiin.referee.verdicts import refuse, refuse_move
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.shogi_common import won
from kiin.rulings import Fact, Ruling, refusal
from kiin.services import clock, notices, officers, play
from kiin.services.actions import required_text
from kiin.services.league import calendar, tables, terms
from kiin.services.league.progress import Progress
from kiin.services.league.units import secretary_unit
from kiin.services.store import log
from kiin.storage.models import Fixture, Member, Role


class Arrival(NamedTuple):
    """How something reached the secretary, and when. That day decides whether it was in time (L8)."""

    means: str
    day: date


class Reading(NamedTuple):
    move: str
    written: str


def fixture(game_id: int) -> Fixture:
    if found := terms.fixture_of(game_id):
        return found
    raise refusal("not_a_league_game")


def read(match: Match, text: str, ply: int) -> Reading:
    """What the text would play, for the secretary to check first. Raises Refused."""
    state, notation = match.state, game_kind(match.state.terms.game).notation
    if state.outcome and not state.is_cut_off:
        raise refuse(state, "game_over")
    if ply != len(state.moves):
        raise refuse(state, "wrong_ply", ply=ply, played=len(state.moves))
    try:
        move = notation.read(state.position, text)
    except MoveError as error:
        if error.reason == "not_your_turn":
            raise refusal("others_turn", side=state.position.turn) from None
        raise refuse_move(state, error) from None
    return Reading(move, notation.write_last(state.position.play(move), move))


@secretary_unit
def move(officer: Member, game_id: int, text: str, ply: int, arrival: Arrival) -> Ruling:
    played, match = fixture(game_id), log.current(game_id)
    side, reading = match.state.position.turn, read(match, text, ply)
    mover = played.black if side == BLACK else played.white
    note = _note("move_relayed", officer, arrival, name=mover.name, move=reading.written)
    play.apply(match, c.Move(side, reading.move, ply, note), _moment(played, arrival))
    # The opponent sees the note with the move itself.
    _tell(officer, match, note, but=opponent(side))
    return note


def is_correctable(played: Fixture) -> bool:
    """A result that the secretary entered, or a forfeit, which post that came before it overrides (16.2)."""
    outcome = played.game.outcome
    return outcome is not None and (
        outcome.note is not None or outcome.ruling.code in tables.FORFEITS.values()
    )


def require_no_result(played: Fixture) -> None:
    if (outcome := played.game.outcome) and outcome.winner:
        raise refusal("result_repeated", **_names(played))


@secretary_unit
def result(officer: Member, game_id: int, winner: Side, arrival: Arrival, *, is_foul: bool = False) -> None:
    played, match = fixture(game_id), log.current(game_id)
    require_no_result(played)
    note = _note("result_relayed", officer, arrival, **_names(played))
    play.apply(match, c.Rule(_outcome(winner, is_foul, note)), _moment(played, arrival))
    _tell(officer, match, note)


@secretary_unit
def correct(
    officer: Member,
    game_id: int,
    winner: Side | None,
    arrival: Arrival,
    reason: str,
    *,
    is_foul: bool = False,
) -> None:
    """With no winner the game goes on, as it was entered as over by mistake."""
    played, match = fixture(game_id), log.current(game_id)
    if not is_correctable(played):
        raise refusal("result_repeated", **_names(played))
    if _moment(played, arrival) >= (match.state.terms.ends_at or 0) and winner:
        raise refuse(match.state, "past_the_deadline")
    for player in (played.black, played.white):
        if player.left_at and (winner is None or clock.day_of(player.left_at) < arrival.day):
            raise refusal("already_out", name=player.name)
    note = _note("result_corrected", officer, arrival, reason=required_text(reason), **_names(played))
    play.apply(match, c.Overrule(_outcome(winner, is_foul, note) if winner else None), clock.wall())
    _tell(officer, match, note)


def _outcome(winner: Side, is_foul: bool, note: Ruling) -> Outcome:
    if is_foul:
        return replace(won(winner, "foul", clauses.OTHER_RULES, "L14"), note=note)
    return replace(won(winner, "result_reported", clauses.MEANS_OF_PLAY), note=note)


def _names(played: Fixture) -> dict[str, Fact]:
    return {"black": played.black.name, "white": played.white.name}


def _note(code: str, officer: Member, arrival: Arrival, **facts: Fact) -> Ruling:
    facts |= {"means": arrival.means, "received_day": arrival.day.isoformat(), "officer": officer.name}
    return Ruling(code, clauses.MEANS_OF_PLAY, facts, ("L8",))


def _moment(played: Fixture, arrival: Arrival) -> int:
    """The time that the referee is told, which is before the deadline only if the post was."""
    leg = terms.require_in_play(played.term).legs[played.leg - 1]
    clock.require_past(arrival.day)
    if arrival.day < leg.first_day:
        raise refusal("before_the_leg", first_day=leg.first_day.isoformat())
    last_move = Progress(played, leg.last_day).last_move_on
    if last_move and arrival.day < last_move:
        raise refusal("before_the_last_move", day=last_move.isoformat())
    return clock.wall() if arrival.day > leg.last_day else min(clock.wall(), calendar.ends_at(leg) - 1)


def _tell(officer: Member, match: Match, note: Ruling, but: Side | None = None) -> None:
    officers.record_act(officer, Role.SECRETARY, note.code, game=match.id, **note.facts)
    notices.send((match.player(side).id for side in SIDES if side != but), note, match.id)
