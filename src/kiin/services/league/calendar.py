"""Starting and closing legs when their days come (Articles 11.4, 11.5 and 13)."""

from datetime import timedelta
from itertools import groupby

from kiin.catalogue import SHOGI
from kiin.games.shogi.start import EVEN
from kiin.referee.commands import Expire
from kiin.referee.state import PLAYING as IN_PROGRESS
from kiin.referee.terms import Terms
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.legs import Leg, meetings
from kiin.rulebooks.postal_league.table import PLAYING
from kiin.rulings import Fact, Ruling
from kiin.services import clock, members, notices, play, starting
from kiin.services.league import decisions, terms
from kiin.services.store import log
from kiin.storage.models import Role, Term


def ends_at(leg: Leg) -> int:
    """The first moment that is too late."""
    return clock.start_of(leg.last_day + timedelta(days=1))


def facts_of(term: Term, leg: Leg) -> dict[str, Fact]:
    return {
        "term": term.number,
        "leg": leg.number,
        "legs": term.leg_count,
        "last_day": leg.last_day.isoformat(),
    }


def catch_up() -> None:
    """Part of a unit. Does all that is due, however long the server has been down."""
    term, today = terms.in_play(), clock.today()
    if term is None:
        return
    for leg in term.legs:
        if term.legs_started < leg.number and leg.first_day <= today:
            _start(term, leg)
        if term.legs_closed < leg.number and leg.last_day < today:
            _close(term, leg)


def _start(term: Term, leg: Leg) -> None:
    game_terms = Terms(
        SHOGI, clauses.BOOK, term.edition_number, {"handicap": EVEN}, None, False, ends_at(leg)
    )
    players = terms.players(term).select_related("member__standing")
    for _, in_class in groupby(players, lambda entrance: entrance.class_number):
        seats = list(in_class)
        for meeting in meetings(len(seats), leg.number):
            black, white = seats[meeting.black - 1], seats[meeting.white - 1]
            if black.status == white.status == PLAYING:
                match = starting.start(game_terms, black.member, white.member)
                term.fixtures.create(
                    game_id=match.id, leg=leg.number, black=black, white=white, turn_began_at=match.state.at
                )
    term.legs_started = leg.number
    term.save(update_fields=["legs_started"])
    _announce(term, Ruling("leg_started", clauses.LEGS, facts_of(term, leg), ("L5", "L6")))


def _close(term: Term, leg: Leg) -> None:
    running = term.fixtures.filter(leg=leg.number, game__phase=IN_PROGRESS)
    for game_id in list(running.values_list("game", flat=True)):
        play.apply(log.current(game_id), Expire(), ends_at(leg))
    term.legs_closed = leg.number
    term.save(update_fields=["legs_closed"])
    _announce(term, Ruling("leg_closed", clauses.DEADLINE, facts_of(term, leg), ("L8",)))
    notices.nudge(members.holding(Role.SECRETARY))


def _announce(term: Term, ruling: Ruling) -> None:
    playing = terms.players(term).filter(status=PLAYING)
    decisions.about_term(term, ruling, None, playing.values_list("member", flat=True))
