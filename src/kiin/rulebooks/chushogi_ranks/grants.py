"""Ranks that people give: by direct certification, by the committee and by the board (Article 5)."""

from collections.abc import Collection

from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.edition import Edition
from kiin.rulebooks.chushogi_ranks.review import JUDGED, File
from kiin.rulebooks.chushogi_ranks.scale import FIRST_DAN, HIGH_DAN, LEVELS, RANKS, TENTH_KYU, level_of
from kiin.rulebooks.chushogi_ranks.tally import Person
from kiin.rulings import Clause, Fact, Refused, Ruling


def imported(rank: str) -> Ruling:
    return Ruling("rank_brought", clauses.SCOPE, {"rank": rank}, ("D17",))


def standing(rank: str) -> Ruling:
    """For a rank that was awarded, and that the games no longer bear out."""
    return Ruling("rank_stands", clauses.KYU, {"rank": rank}, ("D16",))


def certifiable(edition: Edition, certifier: int) -> tuple[str, ...]:
    """The ranks that one of this level may certify, lowest first."""
    powers = (LEVELS[rank] for needed, rank in edition.certifiers.items() if LEVELS[needed] <= certifier)
    return RANKS[TENTH_KYU + 1 : max(powers, default=TENTH_KYU) + 1]


def require_certifier(edition: Edition, certifier: int) -> tuple[str, ...]:
    if allowed := certifiable(edition, certifier):
        return allowed
    raise Refused(Ruling("cannot_certify", clauses.KYU, {"lowest": next(iter(edition.certifiers))}, ("D12",)))


def certify(edition: Edition, certifier: Person, member: Person, rank: str) -> Ruling:
    """Raises Refused, as do the next two."""
    is_kyu = level_of(rank) < FIRST_DAN
    clause = clauses.KYU if is_kyu else clauses.BY_DAN.get(rank, clauses.THIRD_DAN)
    if certifier == member:
        raise Refused(Ruling("certifying_oneself", clause, readings=("D12",)))
    allowed = require_certifier(edition, certifier.level)
    if level_of(rank) > LEVELS[allowed[-1]]:
        raise Refused(Ruling("beyond_certifier", clause, {"highest": allowed[-1]}, ("D12",)))
    _require_upward(member, rank, clause)
    return Ruling("certified", clause, {"rank": rank, "officer": certifier.name}, ("D12",))


def pass_review(judged: Collection[str], officer: str) -> Ruling:
    """`judged` are the conditions that the committee finds to be met."""
    if not set(JUDGED) <= set(judged):
        raise Refused(Ruling("conditions_not_judged", clauses.SIXTH_DAN))
    facts: dict[str, Fact] = {"rank": RANKS[HIGH_DAN], "officer": officer}
    return Ruling("review_passed", clauses.SIXTH_DAN, facts, ("D11",))


def by_the_board(member: Person, rank: str, officer: str) -> Ruling:
    if level_of(rank) <= HIGH_DAN:
        raise Refused(Ruling("not_the_boards_rank", clauses.HIGHEST_DANS, {"lowest": RANKS[HIGH_DAN + 1]}))
    if member.level < HIGH_DAN:
        raise Refused(Ruling("below_the_boards_ranks", clauses.HIGHEST_DANS, {"lowest": RANKS[HIGH_DAN]}))
    _require_upward(member, rank, clauses.HIGHEST_DANS)
    return Ruling("board_conferred", clauses.HIGHEST_DANS, {"rank": rank, "officer": officer}, ("D11",))


def require_ready(file: File | None) -> None:
    if not (file and file.is_ready):
        raise Refused(Ruling("review_not_open", clauses.SIXTH_DAN, readings=("D11",)))


def _require_upward(member: Person, rank: str, clause: Clause) -> None:
    held = max(member.level, TENTH_KYU)
    if level_of(rank) <= held:
        raise Refused(Ruling("not_upward", clause, {"name": member.name, "rank": RANKS[held]}))
