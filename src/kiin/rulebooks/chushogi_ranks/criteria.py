"""An event's own criteria, and their ceilings (Article 6)."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.edition import Edition
from kiin.rulebooks.chushogi_ranks.history import APPROVED, CORRESPONDENCE, MEETING, Kind
from kiin.rulebooks.chushogi_ranks.scale import FIRST_DAN, LEVELS, RANKS, level_of
from kiin.rulings import Fact, Refused, Ruling


class Criterion(Struct, frozen=True):
    """A rank for whoever wins this many games or, with no number, the event."""

    rank: str
    wins: int | None = None

    @property
    def ruling(self) -> Ruling:
        code = "criterion_wins" if self.wins else "criterion_winner"
        return Ruling(code, clauses.OWN_CRITERIA, {"rank": self.rank, "count": self.wins})


def check(edition: Edition, kind: Kind, criterion: Criterion) -> None:
    """Raises Refused. Whether it strays too far from Article 5 is for the board to judge."""
    if kind not in (CORRESPONDENCE, MEETING, APPROVED):
        raise Refused(Ruling("no_criteria_here", clauses.OWN_CRITERIA))
    if level_of(criterion.rank) > LEVELS[edition.criteria_ceiling_for_dan]:
        facts: dict[str, Fact] = {"highest": edition.criteria_ceiling_for_dan}
        raise Refused(Ruling("criterion_too_high", clauses.OWN_CRITERIA, facts))


def ceiling(edition: Edition, level_on_entry: int) -> int:
    if level_on_entry < FIRST_DAN:
        return LEVELS[edition.criteria_ceiling_for_kyu]
    return min(level_on_entry + edition.criteria_steps_for_dan, LEVELS[edition.criteria_ceiling_for_dan])


def earned(
    edition: Edition,
    event: str,
    approved: Iterable[Criterion],
    level_on_entry: int,
    wins: int,
    is_winner: bool,
) -> Ruling | None:
    """The best rank that an entrant has met the criteria for, cut down to their ceiling.

    The event's winner needs a win that counts, as byes and walkovers give no rank (D18).
    """
    met = [LEVELS[each.rank] for each in approved if (wins >= each.wins if each.wins else is_winner and wins)]
    level = min(max(met, default=level_on_entry), ceiling(edition, level_on_entry))
    if level <= level_on_entry:
        return None
    return Ruling("criteria_met", clauses.OWN_CRITERIA, {"rank": RANKS[level], "event": event}, ("D14",))


def with_proof(ruling: Ruling, wins: Iterable[int]) -> Ruling:
    """`wins` are the numbers of the games that earned it."""
    return replace(ruling, facts={**ruling.facts, "proof": " ".join(map(str, wins))})


def proof_of(ruling: Ruling) -> set[int]:
    return set(map(int, str(ruling.facts.get("proof", "")).split()))
