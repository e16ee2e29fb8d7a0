"""What awaits the secretary's decision today."""

from datetime import date, timedelta
from typing import NamedTuple

from kiin.services import clock
from kiin.services.league import accounts, entries, flags, requests, terms
from kiin.services.mail import deliveries
from kiin.storage.models import Letter, Request, Term

_DAYS_OF_NOTICE = 14
_FAILURES_SHOWN = 5
_TERMS_WITH_OPEN_BOOKS = 3


class Desk(NamedTuple):
    coming: Term | None
    present: Term | None
    applications: list[entries.Application]
    requests: list[Request]
    cases: list[flags.Case]
    unpaid: list[tuple[Term, int]]
    failures: list[Letter]
    has_mail_trouble: bool

    @property
    def is_roster_due(self) -> bool:
        return self.present is None and _is_due(self.coming)

    @property
    def is_clear(self) -> bool:
        is_over = self.present is not None and self.present.is_over
        papers = self.applications or self.requests or self.cases
        return not (papers or is_over or self.is_roster_due or self.has_mail_trouble)


def desk() -> Desk:
    coming, present = terms.taking_entries(), terms.in_play()
    return Desk(
        coming,
        present,
        _undecided(coming),
        list(requests.waiting(present)) if present else [],
        flags.cases(present) if present else [],
        [(term, accounts.unpaid_count(term)) for term in terms.listed()[:_TERMS_WITH_OPEN_BOOKS]],
        list(deliveries.unseen_failures()[:_FAILURES_SHOWN]),
        deliveries.is_in_trouble(),
    )


def has_work() -> bool:
    """Cheap enough for every page, so it leaves out the flags, which take the games of every slow player."""
    coming, present = terms.taking_entries(), terms.in_play()
    if present is None:
        return _is_due(coming) or bool(_undecided(coming))
    return present.is_over or requests.waiting(present).exists() or bool(_undecided(coming))


def _undecided(term: Term | None) -> list[entries.Application]:
    return entries.undecided(term) if term else []


def roster_due_on(term: Term) -> date:
    return term.legs[0].first_day - timedelta(days=_DAYS_OF_NOTICE)


def _is_due(term: Term | None) -> bool:
    return term is not None and roster_due_on(term) <= clock.today()
