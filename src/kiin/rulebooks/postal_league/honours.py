"""Prizes and titles (Articles 11.7, 14 and 15)."""

from collections.abc import Collection
from typing import Final

from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import Edition
from kiin.rulebooks.postal_league.table import SANCTIONED, ClassTable, Line
from kiin.rulings import Fact, Ruling

MEIJIN: Final = "mail_meijin"
WINNER: Final = "class_winner"
RUNNER_UP: Final = "class_runner_up"
LIFETIME: Final = "lifetime_meijin"

# A runner-up gets a prize and no certificate (14.3).
WITH_CERTIFICATE: Final = frozenset({MEIJIN, WINNER, LIFETIME})


def prizes(term: int, table: ClassTable) -> list[tuple[Line, Ruling]]:
    """The first two, passing over anybody who is sanctioned (L16)."""
    facts: dict[str, Fact] = {"term": term, "class": table.number}
    first = (
        Ruling(MEIJIN, clauses.MEIJIN, facts) if table.number == 1 else Ruling(WINNER, clauses.PRIZES, facts)
    )
    eligible = (line for line in table.by_place() if line.entrant.status != SANCTIONED)
    return list(zip(eligible, (first, Ruling(RUNNER_UP, clauses.PRIZES, facts)), strict=False))


def lifetime_title(edition: Edition, terms_won: Collection[int], term: int) -> Ruling | None:
    """For the Meijin of `term`, if this win is the one that earns it (L20)."""
    if not _earns_it(edition, terms_won) or _earns_it(edition, [won for won in terms_won if won != term]):
        return None
    facts: dict[str, Fact] = {"term": term, "terms": ", ".join(map(str, sorted(terms_won)))}
    return Ruling(LIFETIME, clauses.LIFETIME_MEIJIN, facts, ("L20",))


def _earns_it(edition: Edition, terms_won: Collection[int]) -> bool:
    runs = (range(first, first + edition.titles_in_a_row) for first in terms_won)
    return len(terms_won) >= edition.titles_in_all or any(
        all(term in terms_won for term in run) for run in runs
    )
