"""Taking a player out of a term, by a withdrawal or a sanction (Articles 16.2 and 17.4)."""

from typing import Final, NamedTuple

from kiin.games.protocol import BLACK, WHITE
from kiin.referee.commands import Rule
from kiin.referee.state import PLAYING as IN_PROGRESS
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.table import PLAYING, SANCTIONED, WITHDRAWN, Line, Status
from kiin.rulebooks.shogi_common import won
from kiin.rulings import Clause, Fact, Ruling, refusal
from kiin.services import clock, play
from kiin.services.actions import required_text
from kiin.services.league import calendar, decisions, tables, terms
from kiin.services.league.units import secretary_unit
from kiin.services.store import log
from kiin.storage.models import Entrance, Member


class Ground(NamedTuple):
    status: Status
    clause: Clause
    reading: str


ON_REQUEST: Final = "withdrawal_approved"
GROUNDS = {
    ON_REQUEST: Ground(WITHDRAWN, clauses.WITHDRAWAL, "L15"),
    "withdrawn_unreachable": Ground(WITHDRAWN, clauses.WITHDRAWAL, "L15"),
    "sanctioned_for_stoppage": Ground(SANCTIONED, clauses.STOPPAGE, "L16"),
    "sanctioned_for_lateness": Ground(SANCTIONED, clauses.LATENESS, "L16"),
    "sanctioned_as_unfit": Ground(SANCTIONED, clauses.UNFIT, "L16"),
}


class Preview(NamedTuple):
    """`lines` pair each player's line of the table as it is with the line as it would be."""

    ruling: Ruling
    lines: list[tuple[Line, Line]]


def can_apply(entrance: Entrance, ground: str) -> bool:
    """One who has withdrawn can still be sanctioned. Once the games are over, there are none to leave."""
    term, status = entrance.term, GROUNDS[ground].status
    is_too_late = term.closed_on or (term.is_over and status == WITHDRAWN and ground != ON_REQUEST)
    return not is_too_late and entrance.status not in (status, SANCTIONED)


def preview(entrance: Entrance, ground: str) -> Preview:
    ruling = _ruling(entrance, ground)
    before, after = tables.division_of(entrance), tables.division_of(entrance, GROUNDS[ground].status)
    pairs = zip(before.table.lines, after.table.lines, strict=True)
    return Preview(ruling, sorted(pairs, key=lambda pair: pair[1].place))


@secretary_unit
def remove(officer: Member, entrance_id: int, ground: str, reason: str) -> Ruling:
    """The secretary's own decision, which needs its reason."""
    return put_out(officer, terms.player(entrance_id), ground, required_text(reason))


def put_out(officer: Member, entrance: Entrance, ground: str, reason: str) -> Ruling:
    """Part of a unit."""
    ruling, (status, _, reading) = _ruling(entrance, ground), GROUNDS[ground]
    entrance.status, entrance.left_at = status, entrance.left_at or clock.wall()
    entrance.save(update_fields=["status", "left_at"])
    clause = clauses.SANCTION if status == SANCTIONED else clauses.WITHDRAWAL
    for fixture in terms.fixtures_of(entrance).filter(game__phase=IN_PROGRESS):
        outcome = won(WHITE if fixture.black == entrance else BLACK, tables.FORFEITS[status], clause, reading)
        in_time = min(clock.wall(), calendar.ends_at(entrance.term.legs[fixture.leg - 1]) - 1)
        play.apply(log.current(fixture.game_id), Rule(outcome), in_time)
    decisions.about_player(entrance, ruling, officer, reason)
    return ruling


def _ruling(entrance: Entrance, ground: str) -> Ruling:
    """Raises Refused."""
    term, (_, clause, reading) = terms.require_in_play(entrance.term), GROUNDS[ground]
    if not can_apply(entrance, ground):
        if entrance.status == PLAYING:
            raise refusal("games_all_over", term=term.number)
        raise refusal("already_out", name=entrance.name)
    facts: dict[str, Fact] = {"name": entrance.name, "term": term.number, "terms": term.edition.barred_terms}
    return Ruling(ground, clause, facts, (reading,))
