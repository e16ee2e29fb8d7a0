"""One edition's ranks and ratings, as the club uses them."""

from kiin.games.protocol import Side
from kiin.referee.terms import Terms
from kiin.rulebooks.ishioto import ranks, rating
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulebooks.ishioto.terms import handicap_of
from kiin.rulings import Ruling


class IshiotoScale:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    def declarable_ranks(self) -> dict[str, int]:
        return ranks.declarable_ranks(self.edition)

    def declare(self, rank: str) -> tuple[int, Ruling]:
        return ranks.declare(self.edition, rank)

    def rank_of(self, rating: int) -> str:
        return ranks.rank_of(self.edition, rating)

    def rate(self, terms: Terms, black: int, white: int, winner: Side) -> tuple[int, Ruling]:
        ruling = rating.explain_gain(self.edition, black, white, handicap_of(terms), winner)
        return int(ruling.facts["gain"] or 0), ruling
