"""Ranks that do not come from games: those declared, and those that stand without their basis (D16, D17)."""

from datetime import date

from django.db.models import F, QuerySet

from kiin.presentation.changes import Change
from kiin.presentation.wording.titles import labels
from kiin.rulebooks.chushogi_ranks import clauses, grants
from kiin.rulebooks.chushogi_ranks.scale import level_of
from kiin.rulings import Fact, Ruling, refusal
from kiin.services.ranks import awarding, history
from kiin.services.ranks.units import require_disinterest
from kiin.services.ranks.weighing import Proposal, is_unfounded
from kiin.storage.models import Member, RankAct, RankRevision


def flagged() -> list[RankAct]:
    """A flag drops by itself when a later correction gives the basis back."""
    standing = list(RankAct.objects.filter(code=grants.STANDS).select_related("member").order_by("id"))
    careers = history.rebuilt({each.member_id for each in standing}).careers if standing else {}
    return [each for each in standing if is_unfounded(careers[each.member_id], each.rank)]


def case(act_id: int) -> RankAct:
    for each in flagged():
        if each.id == act_id:
            return each
    raise refusal("nothing_to_decide")


def deciding(officer: Member, act_id: int, *, confirms: bool) -> Proposal:
    standing = case(act_id)
    member = standing.member
    require_disinterest(officer, member.id)
    facts: dict[str, Fact] = {"name": member.name, "rank": standing.rank}
    ruling = Ruling("rank_confirmed" if confirms else "rank_annulled", clauses.KYU, facts, ("D16",))
    proposal = Proposal(ruling, withdrawn=[standing], told=[member.id])
    if not confirms:
        return proposal._replace(annulled=member.id)
    confirmed = awarding.act(member.id, ruling, officer)
    confirmed.day, confirmed.at = standing.day, standing.at
    return proposal._replace(acts=[confirmed], redeclared=member.id)


def declared(member: Member) -> QuerySet[RankAct]:
    brought = RankAct.objects.filter(member=member, code=grants.BROUGHT)
    return brought.order_by(F("at").asc(nulls_first=True), "id")


def redeclaring(officer: Member, member: Member, act_id: int | None, rank: str, day: date | None) -> Proposal:
    """In place of one of the ranks that the member came with, or with no `act_id` beside them."""
    require_disinterest(officer, member.id)
    level_of(rank)
    withdrawn = list(declared(member).filter(id=act_id)) if act_id else []
    if act_id and not withdrawn:
        raise refusal("effect_has_changed")
    is_known = any((each.rank, each.day) == (rank, day) for each in declared(member))
    if is_known or not (rank or withdrawn):
        raise refusal("result_unchanged")
    acts = [awarding.brought(member.id, rank, day)] if rank else []
    before, after = (_stated(each[0]) if each else None for each in (withdrawn, acts))
    return Proposal(
        Ruling("declared_rank_corrected", clauses.SCOPE, {"name": member.name}, ("D17",)),
        acts=acts,
        withdrawn=withdrawn,
        redeclared=member.id,
        told=[member.id],
        changes=[Change(member.name, labels.DECLARED, before, after)],
    )


def revisions_of(member: Member) -> QuerySet[RankRevision]:
    published = RankRevision.objects.filter(member=member, is_published=True)
    return published.select_related("by").prefetch_related("withdrawals__act").order_by("id")


def _stated(act: RankAct) -> Ruling | str:
    return Ruling("rank_since", facts={"rank": act.rank, "day": act.day.isoformat()}) if act.day else act.rank
