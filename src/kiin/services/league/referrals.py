"""A clear but illegal move by mail, in an edition that leaves its penalty to the secretary (L14)."""

from kiin.games.protocol import Side
from kiin.referee.match import Match
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.book import is_referred
from kiin.rulings import Fact, Ruling
from kiin.services import members, notices
from kiin.services.league import terms
from kiin.storage.models import Role


def refer(match: Match, side: Side, refused: Ruling, arrived_at: int) -> list[Ruling]:
    """Part of a unit. Answers what the sender is told besides the refusal."""
    fixture, ply = terms.fixture_of(match.id), len(match.state.moves) + 1
    if not fixture or not is_referred(fixture.term.edition, refused):
        return []
    if arrived_at >= (match.state.terms.ends_at or 0):
        return []
    facts: dict[str, Fact] = {"name": match.player(side).name, "ply": ply}
    referral = Ruling("illegal_move_referred", clauses.OTHER_RULES, facts, ("L14",))
    once = f"illegal:{match.id}:{ply}"
    told = notices.send(members.holding(Role.SECRETARY), referral, match.id, once=once)
    notices.send(told, refused, match.id)
    return [Ruling("your_move_referred", clauses.OTHER_RULES, readings=("L14",))]
