"""Carrying out a revision of ranks: weighed outside the writer, staged, and published by one small unit."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from msgspec import to_builtins

from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulings import Ruling, refusal
from kiin.services import members, notices
from kiin.services.ranks import staging, tenures
from kiin.services.ranks.units import now
from kiin.services.ranks.weighing import Plan, Proposal, weigh
from kiin.services.store import writer
from kiin.storage.models import (
    Event,
    Finding,
    Member,
    OfficerAct,
    OfficialResult,
    RankAct,
    RankRebuildDue,
    RankRevision,
    RankWithdrawal,
    Role,
    TitleChange,
)

_ATTEMPTS = 3


def revise(
    propose: Callable[[], Proposal],
    record: Callable[[Plan], object],
    by: Member | None = None,
    reason: str = "",
    *,
    is_quiet: bool = False,
) -> Plan:
    """`record` is part of the unit that publishes, and may refuse. A quiet one announces no new rank."""
    for _ in range(_ATTEMPTS):
        mark = _mark()
        plan = weigh(proposal := propose())
        about = proposal.annulled or proposal.redeclared
        revision = RankRevision(
            ruling_data=to_builtins(proposal.ruling), reason=reason, member_id=about, by=by, at=now()
        )
        staging.stage(revision, plan)
        # Told apart here, as a unit may be run again, and the new ones have ids by then.
        retitled = [each for each in proposal.events if each.id]
        if writer.run(partial(_publish, revision, plan, retitled, mark, record, is_quiet)):
            return plan
    raise refusal("ranks_busy")


def catch_up() -> None:
    """Does the rebuild that a unit has left for later, if there is one."""
    if RankRebuildDue.objects.exists():
        revise(lambda: Proposal(Ruling("ranks_rebuilt")), lambda _: None)


def _mark() -> list[int | None]:
    """It moves with anything that bears on a rank."""
    appended = (
        OfficialResult.objects.all(),
        RankAct.objects.all(),
        OfficerAct.objects.all(),
        RankRebuildDue.objects.all(),
        RankRevision.objects.filter(is_published=True),
        Finding.objects.all(),
    )
    return [rows.order_by("id").values_list("id", flat=True).last() for rows in appended]


def _publish(
    revision: RankRevision,
    plan: Plan,
    retitled: list[Event],
    mark: list[int | None],
    record: Callable[[Plan], object],
    is_quiet: bool,
) -> bool:
    staging.require_latest(revision)
    if _mark() != mark:
        return False
    record(plan)
    proposal = plan.proposal
    RankRevision.objects.filter(id=revision.id).update(is_published=True)
    RankRebuildDue.objects.all().delete()
    if proposal.correction:
        proposal.correction.revision = revision
        proposal.correction.save()
    RankWithdrawal.objects.bulk_create(
        [RankWithdrawal(revision=revision, act=each) for each in proposal.withdrawn]
        + [RankWithdrawal(revision=revision, award_id=each) for each in plan.annulled_awards]
    )
    for event in retitled:
        before = Event.objects.get(id=event.id).winner
        TitleChange.objects.create(revision=revision, event=event, before=before, after=event.winner)
        event.save(update_fields=["winner"])
    Event.objects.bulk_create([each for each in proposal.events if each not in retitled])
    tenures.store(plan.tenures)
    notices.send(proposal.told, proposal.ruling)
    holders = defaultdict(list)
    for member_id, rank in plan.ranks.items():
        holders[rank].append(member_id)
    for rank, ids in holders.items():
        Member.objects.filter(id__in=ids).update(chushogi_rank=rank)
        if rank and not is_quiet:
            notices.send(ids, Ruling("rank_revised", facts={"rank": rank}))
    _tell_of_cases(plan)
    return True


def _tell_of_cases(plan: Plan) -> None:
    holders = defaultdict(list)
    for standing in plan.flagged:
        holders[standing.rank].append(standing.member_id)
    for rank, ids in holders.items():
        notices.send(ids, grants.standing(rank))
    for review in plan.reviews:
        notices.send([review.member_id, *members.holding(Role.COMMITTEE)], review.ruling)
    notices.nudge(members.holding(Role.DIRECTOR))
