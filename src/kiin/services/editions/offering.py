"""The games and books that the club has turned on. What was played under the others still opens."""

from msgspec.structs import replace

from kiin.catalogue import GAMES, book_for
from kiin.referee.terms import Proposal
from kiin.rulebooks.protocol import Rulebook
from kiin.rulings import refusal
from kiin.services import clock
from kiin.storage.own_rules import profile


def uses(book: str) -> bool:
    return book not in profile().books_off


def require(book: str) -> None:
    if not uses(book):
        raise refusal("book_not_used")


def books_of(game: str) -> list[str]:
    return [book for book in GAMES[game].books if uses(book)]


def games() -> list[str]:
    """There is always one."""
    return [game for game in GAMES if books_of(game)]


def book_today(proposal: Proposal) -> Rulebook:
    """One that names no rules gets the first that are on. Raises Refused."""
    if proposal.game in GAMES:
        used = books_of(proposal.game)
        if not used or proposal.rules in GAMES[proposal.game].books.keys() - used:
            raise refusal("book_not_used")
        proposal = replace(proposal, rules=proposal.rules or used[0])
    return book_for(proposal, clock.today())
