"""What an edition's figures must have in common for the book to work."""

from collections.abc import Iterator

from kiin.rulebooks.postal_league.edition import PLANS, Edition
from kiin.rulebooks.postal_league.legs import legs
from kiin.rulings import Ruling

_ANY_YEAR = 2001


def faults(edition: Edition) -> Iterator[tuple[str, Ruling]]:
    """Each with the field that it is shown at."""
    for plan in PLANS:
        if any(leg.last_day <= leg.first_day for leg in legs(edition, plan, _ANY_YEAR)):
            yield "last_days", Ruling("legs_out_of_order", facts={"plan": plan})
    if edition.loss >= edition.win:
        yield "loss", Ruling("loss_worth_a_win")
    if edition.forfeit_loss >= edition.forfeit_win:
        yield "forfeit_loss", Ruling("loss_worth_a_win")
    if edition.titles_in_all < edition.titles_in_a_row:
        yield "titles_in_all", Ruling("below_the_one_before")
