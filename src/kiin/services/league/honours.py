"""Confirming a term's results, which awards its prizes and titles (Articles 11.7, 14 and 15)."""

from collections.abc import Collection

from django.db.models import Q, QuerySet
from msgspec import to_builtins

from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.honours import LIFETIME, MEIJIN, WITH_CERTIFICATE, lifetime_title, prizes
from kiin.rulings import Refused, Ruling, refusal
from kiin.services import clock, notices
from kiin.services.league import decisions, requests, tables, terms
from kiin.services.league.units import secretary_unit
from kiin.services.mail import mailbox
from kiin.storage.models import Entrance, Honour, Member, Term


def listed() -> QuerySet[Honour]:
    """The newest term first."""
    return Honour.objects.filter(annulment=None).order_by("-term_number", "id")


def in_classes(term: Term, class_numbers: Collection[int]) -> QuerySet[Honour]:
    """With the titles, which concern the whole league."""
    return at_stake([term.number], class_numbers).filter(term_number=term.number)


def at_stake(numbers: Collection[int], class_numbers: Collection[int] | None) -> QuerySet[Honour]:
    """The prizes of these terms, in these classes or else in all, and the titles of every term."""
    won = Q(term_number__in=numbers)
    if class_numbers is not None:
        won &= Q(entrance__class_number__in=class_numbers)
    return listed().filter(won | Q(code__in=(MEIJIN, LIFETIME)))


def annulled(term: Term) -> QuerySet[Honour]:
    return Honour.objects.filter(term_number=term.number).exclude(annulment=None).select_related("annulment")


def with_certificate(honour_id: int) -> Honour:
    if honour := listed().filter(id=honour_id, code__in=WITH_CERTIFICATE).exclude(entrance=None).first():
        return honour
    raise Refused(Ruling("no_certificate", clauses.PRIZES))


def honour_of(seat: Entrance, ruling: Ruling) -> Honour:
    """Not yet saved."""
    return Honour(
        entrance=seat,
        term_number=seat.term_id,
        member_id=seat.member_id,
        name=seat.name,
        code=ruling.code,
        ruling_data=to_builtins(ruling),
    )


def earned(term: Term) -> list[tuple[Entrance, Ruling]]:
    """What the tables would award as they stand."""
    found = []
    for division in tables.divisions(term):
        for line, ruling in prizes(term.number, division.table):
            seat = division.seats[line.seed - 1]
            found.append((seat, ruling))
            if ruling.code == MEIJIN and (title := _lifetime_title(term, seat)):
                found.append((seat, title))
    return found


@secretary_unit
def confirm(officer: Member, number: int) -> None:
    term = terms.require_in_play(terms.find(number))
    if not term.is_over:
        raise refusal("term_not_over", term=number, last_day=term.legs[-1].last_day.isoformat())
    if mailbox.may_hold_mail_from(term.legs[-1].last_day):
        raise Refused(Ruling("mailbox_unread", clauses.DEADLINE, readings=("L8",)))
    for request in requests.waiting(term):
        raise refusal("request_waiting", name=request.entrance.name)
    term.closed_on = clock.today()
    term.save()
    told = terms.players(term).values_list("member", flat=True)
    decisions.about_term(term, Ruling("term_closed", clauses.POINTS, {"term": number}), officer, told)
    award([honour_of(seat, ruling) for seat, ruling in earned(term)], tells_winners=True)


def award(won: list[Honour], *, tells_winners: bool) -> None:
    """Part of a unit."""
    Honour.objects.bulk_create(won)
    if tells_winners:
        notices.send_each([(each.member_id, each.ruling) for each in won])


def _lifetime_title(term: Term, meijin: Entrance) -> Ruling | None:
    titles = listed().filter(code=MEIJIN, member=meijin.member_id)
    won = {term.number, *titles.values_list("term_number", flat=True)}
    return lifetime_title(term.edition, won, term.number)
