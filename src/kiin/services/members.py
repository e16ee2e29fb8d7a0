"""Joining the club, and finding its members."""

from datetime import date
from difflib import get_close_matches

from django.contrib.auth.hashers import make_password
from django.db.models import Q, QuerySet

from kiin.files.names import MOST_CHARACTERS, clean_name, name_key
from kiin.rulings import Refused, Ruling, refusal
from kiin.services import clock, notices, ratings
from kiin.services.store import writer
from kiin.storage.models import Club, FormerName, Member, Role, RoleGrant

_MOST_COMPARED = 500


def club() -> Club:
    return Club.objects.get()


def active() -> QuerySet[Member]:
    return Member.objects.filter(is_active=True).select_related("standing")


def on_record() -> QuerySet[Member]:
    """With those who have left, whose results stay."""
    return Member.objects.exclude(is_active=False, left_on=None).select_related("standing")


def absent_on(day: date) -> QuerySet[Member]:
    """The few who belong in no list for the end of that day: applicants, and those who had left by then."""
    return Member.objects.filter(is_active=False).exclude(left_on__gt=day)


def named(name: str) -> Member:
    member = active().filter(name_key=name_key(name)).first()
    if member is None:
        raise _unknown(name)
    return member


def _unknown(name: str) -> Refused:
    """With the nearest names, which are never taken to be meant: 高橋 may be 髙橋, or somebody else."""
    key = name_key(name)[:MOST_CHARACTERS]
    alike = active().filter(Q(name_key__startswith=key[:2]) | Q(name_key__endswith=key[-2:]))
    names = dict(alike.values_list("name_key", "name")[:_MOST_COMPARED])
    if nearest := get_close_matches(key, names):
        return refusal("no_such_member", name=name, nearest=", ".join(names[each] for each in nearest))
    return refusal("no_such_member", name=name)


def sign_up(name: str, password: str, rank: str | None) -> Member:
    """The new member, who is not active if the club approves its members."""
    # Hashing is slow on purpose, so it stays out of the writer.
    hashed = make_password(password)

    def unit() -> Member:
        member = enrol(name, hashed, rank, is_active=not club().needs_approval)
        notices.nudge(() if member.is_active else holding(Role.ADMINISTRATOR))
        return member

    return writer.run(unit)


def remember_name(member_id: int, key: str) -> None:
    """Part of a unit."""
    FormerName.objects.update_or_create({"member_id": member_id}, name_key=key)


def holding(role: Role) -> list[int]:
    """An officer who is suspended has no powers meanwhile."""
    grants = RoleGrant.objects.filter(role=role).exclude(member__suspended_until__gte=clock.today())
    return list(grants.order_by("id").values_list("member", flat=True))


def suspension_of(member: Member) -> Ruling | None:
    """What the member is told while they are suspended."""
    last_day, reason = member.suspended_until, member.suspension_reason
    if last_day is None or last_day < clock.today():
        return None
    if last_day == date.max:
        return Ruling("suspended", facts={"reason": reason})
    return Ruling("suspended_until", facts={"reason": reason, "last_day": last_day.isoformat()})


def unless_suspended(member: Member) -> Member:
    """Raises Refused."""
    if ruling := suspension_of(member):
        raise Refused(ruling)
    return member


def enrol(name: str, hashed_password: str, rank: str | None, *, is_active: bool) -> Member:
    """Part of a unit."""
    name = clean_name(name)
    key = name_key(name)
    if Member.objects.filter(name_key=key).exists():
        raise refusal("name_taken", name=name)
    member = Member.objects.create(name=name, name_key=key, password=hashed_password, is_active=is_active)
    if rank:
        ratings.start(member, rank)
    return member


def declare_rank(member: Member, rank: str) -> None:
    writer.run(lambda: ratings.start(member, rank))
