"""Who keeps order: moderators, and administrators."""

from kiin.rulings import Ruling
from kiin.services import members, officers
from kiin.storage.models import Member, Role

ROLES = frozenset({Role.ADMINISTRATOR, Role.MODERATOR})


def is_administrator(member: Member) -> bool:
    return member.id in members.holding(Role.ADMINISTRATOR)


def everybody() -> set[int]:
    return {member_id for role in ROLES for member_id in members.holding(role)}


def record_act(officer: Member, act: Ruling) -> None:
    """Part of a unit. Raises Refused unless the officer holds either role."""
    role = Role.ADMINISTRATOR if is_administrator(officer) else Role.MODERATOR
    officers.record_act(officer, role, act.code, **act.facts)
