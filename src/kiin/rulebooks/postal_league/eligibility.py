"""Who may enter a term, and who may ask for the Meijin class (Articles 7, 8, 10.2 and 17.4)."""

from typing import NamedTuple

from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import Edition
from kiin.rulings import Ruling


class Past(NamedTuple):
    """What is known of an applicant. Each number says how many terms before the one applied for."""

    sanctions: tuple[int, ...] = ()
    offences_elsewhere: tuple[int, ...] = ()
    stoppages: tuple[int, ...] = ()
    played_last_term: bool = False
    was_in_meijin_class: bool = False
    was_in_postcard_meijin_class: bool = False
    is_recognised: bool = False


class Eligibility(NamedTuple):
    """`transfer` says why the applicant may or may not go straight into the Meijin class."""

    bars: tuple[Ruling, ...]
    warnings: tuple[Ruling, ...]
    may_transfer: bool
    transfer: Ruling

    @property
    def may_ask(self) -> bool:
        """One with no grounds may still ask, as the officers may yet recognise their record."""
        return self.transfer.code != "no_transfer_played_last_term"


def eligibility(edition: Edition, past: Past) -> Eligibility:
    def is_recent(terms_ago: tuple[int, ...]) -> bool:
        return any(0 < ago <= edition.barred_terms for ago in terms_ago)

    terms = {"terms": edition.barred_terms}
    bars = []
    if is_recent(past.sanctions):
        bars.append(Ruling("barred_by_sanction", clauses.SANCTION, {**terms}, ("L16", "L19")))
    if is_recent(past.offences_elsewhere):
        bars.append(Ruling("barred_by_offence", clauses.OFFENCE_BARS, {**terms}, ("L19",)))
    warning = Ruling("recent_stoppage", clauses.STOPPAGE_WARNS, readings=("L19",))
    code, may_transfer = _transfer(past)
    return Eligibility(
        tuple(bars),
        (warning,) if is_recent(past.stoppages) else (),
        may_transfer,
        Ruling(code, clauses.TRANSFER),
    )


def _transfer(past: Past) -> tuple[str, bool]:
    if past.played_last_term:
        return "no_transfer_played_last_term", False
    if past.was_in_postcard_meijin_class:
        return "transfer_by_postcard_league", True
    if past.was_in_meijin_class:
        return "transfer_by_earlier_term", True
    return ("transfer_by_recognition", True) if past.is_recognised else ("no_transfer_without_grounds", False)
