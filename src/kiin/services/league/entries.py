"""Entering a term, and the secretary's word on each entry (Articles 7, 8 and 10.2-10.4)."""

from typing import Literal, NamedTuple

from django.db.models import Q, QuerySet

from kiin.files.sheets.ranks import parse_rank
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.eligibility import Eligibility
from kiin.rulings import Fact, Refused, Ruling, refusal
from kiin.services import members, notices
from kiin.services.league import decisions, pasts, terms
from kiin.services.league.units import proxy, secretary_unit, unit
from kiin.storage.models import Admission, Entrance, Member, Role, Term

Verdict = Literal["accept", "transfer", "decline"]
_STANDING = (Admission.APPLIED, Admission.ACCEPTED)
_OF_AN_ENTRY = (
    *("term", "admission", "wants_meijin_class", "is_transfer", "status"),
    *("member__name", "member__shogi_rank", "entered_by__name"),
)


class Application(NamedTuple):
    """An entry as things are today. A bar that arises after the entry was made still excludes it."""

    entrance: Entrance
    eligibility: Eligibility

    @property
    def is_in(self) -> bool:
        return self.entrance.admission in _STANDING and not self.eligibility.bars

    @property
    def awaits_decision(self) -> bool:
        """An entry with nothing to weigh stands unless the secretary declines it."""
        is_doubtful = self.entrance.wants_meijin_class or bool(self.eligibility.warnings)
        return self.is_in and self.entrance.admission == Admission.APPLIED and is_doubtful

    @property
    def is_transfer(self) -> bool:
        return self.entrance.is_transfer and self.eligibility.may_transfer


def applications(term: Term) -> list[Application]:
    """In the order in which they were made."""
    return _weighed(term, term.entrances.exclude(admission=Admission.CANCELLED))


def undecided(term: Term) -> list[Application]:
    doubtful = Q(wants_meijin_class=True) | Q(member__in=pasts.stoppages().values("member"))
    applied = term.entrances.filter(doubtful, admission=Admission.APPLIED)
    return [each for each in _weighed(term, applied) if each.awaits_decision]


def barred(term: Term) -> list[Application]:
    """Those that would stand but for a bar, in the same order."""
    doubtful = term.entrances.filter(pasts.may_be_barred(), admission__in=_STANDING)
    return [each for each in _weighed(term, doubtful) if each.eligibility.bars]


def admitted(term: Term) -> list[int]:
    """The members whose application `is_in`, in the same order."""
    standing = term.entrances.filter(admission__in=_STANDING).order_by("id")
    out = [each.entrance.id for each in barred(term)]
    return list(standing.exclude(id__in=out).values_list("member", flat=True))


def _weighed(term: Term, made: QuerySet[Entrance]) -> list[Application]:
    entrances = list(made.select_related("member", "entered_by").only(*_OF_AN_ENTRY).order_by("id"))
    found = pasts.eligibilities(term, made.values_list("member", flat=True)) if entrances else {}
    # One may have been cancelled or decided between the two readings.
    return [Application(each, found[each.member_id]) for each in entrances if each.member_id in found]


def entry_of(member: Member, term: Term) -> Entrance | None:
    return term.entrances.filter(member=member).exclude(admission=Admission.CANCELLED).first()


@unit
def enter(
    actor: Member, number: int, name: str, *, wants_meijin_class: bool = False, rank: str = ""
) -> Ruling:
    """`rank` is the member's shogi rank. Only the secretary changes one that is on the roll (9.2)."""
    member = members.named(name)
    officer = proxy(actor, member)
    if rank and (officer or not member.shogi_rank):
        Member.objects.filter(id=member.id).update(shogi_rank=parse_rank(rank))
    return add(terms.require_entries_open(terms.find(number)), member, officer, wants_meijin_class)


def add(term: Term, member: Member, officer: Member | None, wants_meijin_class: bool = False) -> Ruling:
    """Part of a unit."""
    facts = _facts(term, member)
    if entrance := entry_of(member, term):
        is_declined = entrance.admission == Admission.DECLINED
        raise Refused(Ruling("entry_declined" if is_declined else "already_entered", clauses.ENTRANTS, facts))
    eligibility = pasts.eligibility_of(member, term)
    if eligibility.bars:
        raise Refused(eligibility.bars[0])
    if wants_meijin_class and not eligibility.may_ask:
        raise Refused(eligibility.transfer)
    fresh = {"admission": Admission.APPLIED, "wants_meijin_class": wants_meijin_class, "is_transfer": False}
    Entrance.objects.update_or_create({**fresh, "entered_by": officer}, term=term, member=member)
    ruling = Ruling("entry_made", clauses.ENTRANTS, facts)
    decisions.about_member(term, member, ruling, officer)
    notices.nudge(members.holding(Role.SECRETARY))
    return ruling


@unit
def cancel(actor: Member, number: int, name: str) -> Ruling:
    member = members.named(name)
    officer, term = proxy(actor, member), terms.require_entries_open(terms.find(number))
    if not term.entrances.filter(member=member, admission__in=_STANDING).update(
        admission=Admission.CANCELLED
    ):
        raise refusal("not_entered", name=member.name)
    ruling = Ruling("entry_cancelled", clauses.ENTRANTS, _facts(term, member))
    decisions.about_member(term, member, ruling, officer)
    return ruling


@secretary_unit
def decide(officer: Member, number: int, name: str, verdict: Verdict, reason: str = "") -> Ruling:
    member, term = members.named(name), terms.require_entries_open(terms.find(number))
    entrance = entry_of(member, term)
    if entrance is None:
        raise refusal("not_entered", name=member.name)
    ruling = _ruling(Application(entrance, pasts.eligibility_of(member, term)), verdict, _facts(term, member))
    entrance.admission = Admission.DECLINED if verdict == "decline" else Admission.ACCEPTED
    entrance.is_transfer = verdict == "transfer"
    entrance.save()
    decisions.about_member(term, member, ruling, officer, reason)
    return ruling


def _ruling(application: Application, verdict: Verdict, facts: dict[str, Fact]) -> Ruling:
    entrance, eligibility = application
    clause = clauses.STOPPAGE_WARNS if eligibility.warnings else clauses.ENTRANTS
    if verdict == "decline":
        return Ruling("entry_declined", clause, facts)
    if eligibility.bars:
        raise Refused(eligibility.bars[0])
    if verdict == "accept" and not entrance.wants_meijin_class:
        return Ruling("entry_accepted", clause, facts)
    if verdict == "accept":
        grounds = clauses.MEIJIN_CLASS_FULL if eligibility.may_transfer else clauses.TRANSFER
        return Ruling("transfer_refused", grounds, facts)
    if not entrance.wants_meijin_class:
        raise Refused(Ruling("transfer_not_asked", clauses.TRANSFER, facts))
    if not eligibility.may_transfer:
        raise Refused(eligibility.transfer)
    return Ruling("transfer_granted", clauses.TRANSFER, facts)


def _facts(term: Term, member: Member) -> dict[str, Fact]:
    return {"term": term.number, "name": member.name}
