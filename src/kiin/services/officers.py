"""What an administrator may do. Each act is recorded with it."""

from collections.abc import Collection

from django.db.models import PROTECT, ProtectedError, QuerySet

from kiin.files.names import clean_name, name_key
from kiin.rulings import Fact, refusal
from kiin.services import credentials, feed, members
from kiin.services.people.references import references
from kiin.services.store import tell_of_new_name, writer
from kiin.storage.models import Club, Member, OfficerAct, Role, RoleGrant


def require(officer: Member, role: Role) -> None:
    """Asks the database, as a role may have been taken away since the officer signed in."""
    if officer.id not in members.holding(role):
        raise refusal("not_allowed")


def record_act(officer: Member, role: Role, code: str, /, **facts: Fact) -> None:
    """Part of a unit. Raises Refused unless the officer holds the role."""
    require(officer, role)
    OfficerAct.objects.create(officer=officer, code=code, facts=facts)


def applicants() -> QuerySet[Member]:
    return Member.objects.filter(is_active=False, left_on=None).select_related("standing").order_by("id")


def decide_application(officer: Member, applicant_id: int, *, is_approved: bool) -> str:
    """Answers the applicant's name. One who is turned down is forgotten, which frees the name."""

    def unit() -> str:
        require(officer, Role.ADMINISTRATOR)
        applicant = applicants().filter(id=applicant_id).first()
        if applicant is None:
            raise refusal("not_pending")
        record_act(officer, Role.ADMINISTRATOR, "application", name=applicant.name, approved=is_approved)
        if is_approved:
            Member.objects.filter(id=applicant_id).update(is_active=True)
        else:
            applicant.delete()
        return applicant.name

    return writer.run(unit)


def set_approval(officer: Member, *, is_needed: bool) -> None:
    def unit() -> None:
        record_act(officer, Role.ADMINISTRATOR, "sign_up_setting", needs_approval=is_needed)
        Club.objects.update(needs_approval=is_needed)

    writer.run(unit)


def set_roles(officer: Member, name: str, roles: Collection[Role]) -> None:
    def unit() -> None:
        member = members.named(name)
        record_act(officer, Role.ADMINISTRATOR, "roles", name=member.name, roles=" ".join(sorted(roles)))
        member.grants.all().delete()
        RoleGrant.objects.bulk_create(RoleGrant(member=member, role=role) for role in set(roles))
        if not members.holding(Role.ADMINISTRATOR):
            raise refusal("last_administrator")
        feed.access.publish(member.id)

    writer.run(unit)


def rename(officer: Member, name: str, new_name: str) -> None:
    def unit() -> None:
        member, cleaned = members.named(name), clean_name(new_name)
        record_act(officer, Role.ADMINISTRATOR, "renamed", name=member.name, new_name=cleaned)
        if Member.objects.filter(name_key=name_key(cleaned)).exclude(id=member.id).exists():
            raise refusal("name_taken", name=cleaned)
        Member.objects.filter(id=member.id).update(name=cleaned, name_key=name_key(cleaned))
        members.remember_name(member.id, member.name_key)
        tell_of_new_name(member.id)

    writer.run(unit)


def is_removable(member: Member) -> bool:
    """Whether no row would keep a deletion from happening."""
    keeping = references(only=PROTECT)
    return not any(model._base_manager.filter(**{field: member}).exists() for model, field in keeping)


def remove(officer: Member, name: str) -> None:
    """For one who was added by mistake. Whoever has played or held office stays on the record."""

    def unit() -> None:
        member = members.named(name)
        record_act(officer, Role.ADMINISTRATOR, "removed", name=member.name)
        try:
            Member.objects.filter(id=member.id).delete()
        except ProtectedError:
            raise refusal("member_on_record", name=member.name) from None
        feed.access.publish(member.id)

    writer.run(unit)


def password_link(officer: Member, name: str) -> str:
    def unit() -> str:
        member = members.named(name)
        record_act(officer, Role.ADMINISTRATOR, "password_link", name=member.name)
        return credentials.new_link(member)

    return writer.run(unit)
