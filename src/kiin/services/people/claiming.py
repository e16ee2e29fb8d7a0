"""An imported member takes over their account: by a link to their address, or by an administrator's word."""

import secrets
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db.models import QuerySet

from kiin.files.names import name_key
from kiin.rulings import refusal
from kiin.services import clock, credentials, members, notices, officers
from kiin.services.store import writer
from kiin.storage.models import Claim, Member, Role

LIFE = timedelta(days=14)
_MOST_FOR_A_MEMBER = 5


def unclaimed(name: str) -> Member | None:
    member = members.active().filter(name_key=name_key(name)).first()
    return member if member and not member.has_usable_password() else None


def waiting() -> QuerySet[Claim]:
    return Claim.objects.filter(day__gte=clock.today() - LIFE).select_related("member").order_by("id")


def claim(name: str, password: str) -> str:
    """Answers the code. Nothing changes until an administrator enters it."""
    hashed, code = make_password(password), f"{secrets.randbelow(10**6):06}"

    def unit() -> None:
        member = unclaimed(name)
        if member is None:
            raise refusal("nothing_to_claim", name=name)
        if waiting().filter(member=member).count() >= _MOST_FOR_A_MEMBER:
            raise refusal("too_many_claims")
        Claim.objects.create(member=member, password=hashed, code=code, day=clock.today())
        notices.nudge(members.holding(Role.ADMINISTRATOR))

    writer.run(unit)
    return code


def grant(officer: Member, member_id: int, code: str) -> str:
    """Only the code that the true member tells the administrator picks their claim out from a stranger's."""

    def unit() -> str:
        officers.require(officer, Role.ADMINISTRATOR)
        found = waiting().filter(member=member_id, code=name_key(code)).first()
        if found is None or found.member.has_usable_password():
            raise refusal("wrong_claim_code")
        officers.record_act(officer, Role.ADMINISTRATOR, "claim_granted", name=found.member.name)
        Member.objects.filter(id=member_id).update(password=found.password)
        Claim.objects.filter(member=member_id).delete()
        credentials.drop_link(found.member)
        credentials.forget_wrong_passwords(found.member)
        return found.member.name

    return writer.run(unit)


def turn_down(officer: Member, member_id: int) -> None:
    def unit() -> None:
        if found := waiting().filter(member=member_id).first():
            officers.record_act(officer, Role.ADMINISTRATOR, "claim_refused", name=found.member.name)
            Claim.objects.filter(member=member_id).delete()

    writer.run(unit)
