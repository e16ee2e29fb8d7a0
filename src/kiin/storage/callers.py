"""Reading who is calling. Every page and socket does, and the ORM's queries take four times as long."""

from kiin.storage.asking import ask
from kiin.storage.models import Member, RoleGrant

_MEMBER = f"SELECT * FROM {Member._meta.db_table} WHERE id = %s AND is_active"
_ROLES = f"SELECT role FROM {RoleGrant._meta.db_table} WHERE member_id = %s"


def active_member(member_id: int) -> Member | None:
    return next(iter(Member.objects.raw(_MEMBER, [member_id])), None)


def with_roles(member: Member) -> Member:
    """For the event loop, which may not query the database when it needs them."""
    member.roles = frozenset(role for (role,) in ask(_ROLES, member.id))
    return member
