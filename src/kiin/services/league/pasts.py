"""What is on record about an applicant, from earlier terms and from elsewhere (Articles 8 and 10.2)."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cache, partial

from django.db.models import Q, QuerySet

from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.eligibility import Eligibility, Past, eligibility
from kiin.rulebooks.postal_league.honours import MEIJIN
from kiin.rulebooks.postal_league.legs import term_year
from kiin.rulebooks.postal_league.table import SANCTIONED
from kiin.rulings import Ruling, refusal
from kiin.services import clock, members
from kiin.services.league import decisions
from kiin.services.league.units import secretary_unit
from kiin.storage.models import Decision, Entrance, Honour, Member, OutsideKind, OutsideRecord, Term

STOPPAGE = "stoppage_recorded"


def eligibilities(term: Term, member_ids: Iterable[int]) -> dict[int, Eligibility]:
    """Many ids are best given as a query, since a long list would be prepared again for each table."""
    seated = Entrance.objects.filter(member__in=member_ids, term__lt=term.number, seed__isnull=False)
    seats = defaultdict(list)
    for seat in seated.values_list("member_id", "term_id", "class_number", "status", named=True):
        seats[seat.member_id].append(seat)
    outside: defaultdict[tuple[int | None, str], list[date]] = defaultdict(list)
    for record in outside_records().filter(decision__member__in=member_ids, is_struck=False):
        outside[record.decision.member_id, record.decision.code].append(record.day)
    stopped_in = defaultdict(list)
    for member_id, number in stoppages().filter(member__in=member_ids).values_list("member", "term"):
        stopped_in[member_id].append(number)
    titles = Honour.objects.filter(code=MEIJIN, member__in=member_ids, annulment=None)
    meijin = set(titles.values_list("member", flat=True))
    imported = set(term.imported_order)

    def past(member_id: int) -> Past:
        own = seats[member_id]
        offences = outside[member_id, OutsideKind.OFFENCE]
        return Past(
            sanctions=tuple(term.number - seat.term_id for seat in own if seat.status == SANCTIONED),
            offences_elsewhere=tuple(term.year - term_year(term.edition, day) for day in offences),
            stoppages=tuple(term.number - number for number in stopped_in[member_id]),
            played_last_term=member_id in imported or any(seat.term_id == term.number - 1 for seat in own),
            was_in_meijin_class=member_id in meijin or any(seat.class_number == 1 for seat in own),
            was_in_postcard_meijin_class=bool(outside[member_id, OutsideKind.POSTCARD_MEIJIN_CLASS]),
            is_recognised=bool(outside[member_id, OutsideKind.RECOGNITION]),
        )

    # Most applicants have one of a few pasts.
    weighed = cache(partial(eligibility, term.edition))
    return {member_id: weighed(past(member_id)) for member_id in member_ids}


def eligibility_of(member: Member, term: Term) -> Eligibility:
    return eligibilities(term, [member.id])[member.id]


def stoppages() -> QuerySet[Decision]:
    return Decision.objects.filter(code=STOPPAGE)


def may_be_barred() -> Q:
    """Picks out the entries of all who were ever sanctioned, here or elsewhere."""
    sanctioned = Entrance.objects.filter(status=SANCTIONED).values("member")
    return Q(member__in=sanctioned) | Q(
        member__in=Decision.objects.filter(code=OutsideKind.OFFENCE).values("member")
    )


def outside_records() -> QuerySet[OutsideRecord]:
    """Newest first."""
    return OutsideRecord.objects.select_related("decision__member", "decision__officer").order_by("-pk")


@secretary_unit
def record_outside(officer: Member, name: str, kind: OutsideKind, day: date, note: str) -> None:
    member = members.named(name)
    clock.require_past(day)
    clause = clauses.OFFENCE_BARS if kind == OutsideKind.OFFENCE else clauses.TRANSFER
    ruling = Ruling(kind.value, clause, {"name": member.name, "day": day.isoformat()})
    OutsideRecord.objects.create(
        decision=decisions.about_member(None, member, ruling, officer, note), day=day
    )


@secretary_unit
def strike_outside(officer: Member, record_id: int) -> None:
    record = outside_records().filter(pk=record_id, is_struck=False).first()
    if record is None or (member := record.decision.member) is None:
        raise refusal("already_struck")
    record.is_struck = True
    record.save()
    ruling = Ruling("record_struck", record.decision.ruling.clause, {"name": member.name})
    decisions.about_member(None, member, ruling, officer)
