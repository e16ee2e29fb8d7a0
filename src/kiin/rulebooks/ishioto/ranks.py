"""The rank table (段級位表), and the rating that a declared rank starts with."""

from kiin.rulebooks.ishioto import clauses
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulings import Refused, Ruling


def rank_of(edition: Edition, rating: int) -> str:
    return next((rank for rank, lowest in edition.ranks if rating >= lowest), edition.lowest_rank)


def declarable_ranks(edition: Edition) -> dict[str, int]:
    """The ranks that a new member may declare, strongest first, each with its starting rating."""
    ceiling = dict(edition.ranks)[edition.highest_declared_rank]
    # The top band has no middle.
    ranks, above = {}, edition.ranks[0][1]
    for rank, lowest in edition.ranks:
        if lowest <= ceiling:
            ranks[rank] = lowest if edition.starts_at == "bottom" else (lowest + above) // 2
        above = lowest
    return ranks | {edition.lowest_rank: edition.lowest_rank_start}


def declare(edition: Edition, rank: str) -> tuple[int, Ruling]:
    """The starting rating for a rank in its standard spelling. Raises Refused."""
    rating = declarable_ranks(edition).get(rank)
    if rating is None:
        bounds = {"highest": edition.highest_declared_rank, "lowest": edition.lowest_rank}
        raise Refused(Ruling("rank_not_declarable", clauses.RATING, {"rank": rank, **bounds}, ("G7",)))
    return rating, Ruling("rank_declared", clauses.RATING, {"rank": rank, "rating": rating}, ("G7",))
