"""One member keeps another away. It works both ways, so that it cannot be used to have the last word."""

from django.db.models import Q, QuerySet

from kiin.rulings import refusal
from kiin.services import members, notices
from kiin.services.store import writer
from kiin.storage.models import Block, Challenge, Member


def blocked_by(member: Member) -> QuerySet[Member]:
    return members.active().filter(id__in=_made_by(member)).order_by("name_key")


def has_blocked(member: Member, other: Member) -> bool:
    return Block.objects.filter(member=member, blocked=other).exists()


def stands_between(one_id: int, other_id: int) -> bool:
    both = (one_id, other_id)
    return Block.objects.filter(member__in=both, blocked__in=both).exists()


def challenges_hidden_from(member: Member) -> Q:
    blockers = Block.objects.filter(blocked=member).values("member")
    return Q(challenger__in=_made_by(member)) | Q(challenger__in=blockers)


def require_none_between(one_id: int, other_id: int) -> None:
    """For a message. The refusal does not say why, or whose block it is."""
    if stands_between(one_id, other_id):
        raise refusal("messages_closed")


def block(member: Member, other: Member) -> None:
    def unit() -> None:
        if member == other:
            raise refusal("own_block")
        Block.objects.get_or_create(member=member, blocked=other)
        both = (member.id, other.id)
        Challenge.objects.filter(challenger__in=both, opponent__in=both).delete()
        notices.nudge([member.id])

    writer.run(unit)


def unblock(member: Member, other: Member) -> None:
    def unit() -> None:
        Block.objects.filter(member=member, blocked=other).delete()
        notices.nudge([member.id])

    writer.run(unit)


def carry(kept: Member, spare: Member) -> None:
    """Part of a merger's unit. The spare entry's own rows go with it."""
    for each in Block.objects.filter(Q(member=spare) | Q(blocked=spare)).order_by("id"):
        maker, blocked = (kept.id if one == spare.id else one for one in (each.member_id, each.blocked_id))
        if maker != blocked:
            Block.objects.get_or_create(member_id=maker, blocked_id=blocked)
            Challenge.objects.filter(challenger__in=(maker, blocked), opponent__in=(maker, blocked)).delete()


def _made_by(member: Member) -> QuerySet[Block, int]:
    return Block.objects.filter(member=member).values_list("blocked", flat=True)
