"""Passwords, API tokens and one-time links. Only the digest of a secret is stored."""

import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db.models import QuerySet
from django.utils import timezone

from kiin.rulings import refusal
from kiin.services import feed, members
from kiin.services.limits import counts, table
from kiin.services.limits.refusals import is_reached
from kiin.services.store import writer
from kiin.storage.models import (
    ApiToken,
    CalendarAddress,
    Letter,
    LetterKind,
    Member,
    OneTimeLink,
    Role,
    RoleGrant,
)

LINK_LIFE = timedelta(days=3)


def issue_tokens(holders: list[Member], label: str = "") -> list[str]:
    # The prefix keeps a token from starting with a hyphen, and lets a scanner recognise a leaked one.
    tokens = [f"kiin_{secrets.token_urlsafe(32)}" for _ in holders]
    rows = [
        ApiToken(member=member, digest=digest_of(token), label=label)
        for member, token in zip(holders, tokens, strict=True)
    ]
    writer.run(lambda: ApiToken.objects.bulk_create(rows))
    return tokens


def issue_own_token(member: Member, label: str) -> str:
    if is_reached(member.tokens.count(), table.TOKENS):
        raise refusal("too_many_tokens", most=table.TOKENS)
    return issue_tokens([member], label)[0]


def revoke_token(member: Member, token_id: int) -> None:
    def unit() -> None:
        ApiToken.objects.filter(member=member, id=token_id).delete()
        feed.access.publish(member.id)

    writer.run(unit)


def bearer(authorization: str) -> Member:
    """The member whom an Authorization header stands for. Raises Refused."""
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() == "bearer":
        for member in Member.objects.filter(tokens__digest=digest_of(token.strip()), is_active=True):
            return members.unless_suspended(member)
    raise refusal("not_signed_in")


def change_password(member: Member, password: str) -> None:
    member.password = make_password(password)
    writer.run(lambda: _store_password(member))


def _store_password(member: Member) -> Member:
    member.save(update_fields=["password"])
    drop_pending_links(member)
    forget_wrong_passwords(member)
    feed.access.publish(member.id)
    return member


def forget_wrong_passwords(member: Member) -> None:
    """Part of a unit that sets a password. Guesses at the old one tell nothing of the new."""
    for rate in (table.WRONG_PASSWORDS, table.WRONG_PASSWORDS_FOR_A_NAME):
        counts.forget(rate, member.name_key)


def new_link(member: Member | None, secret: str = "") -> str:
    """Part of a unit. The link replaces any earlier one for the same purpose."""
    secret = secret or secrets.token_urlsafe(32)
    drop_link(member)
    OneTimeLink.objects.create(member=member, digest=digest_of(secret), expires_at=timezone.now() + LINK_LIFE)
    return secret


def drop_link(member: Member | None) -> None:
    OneTimeLink.objects.filter(member=member).delete()


def drop_pending_links(member: Member) -> None:
    """Part of a unit. Whoever had the old password or address may have asked for one."""
    drop_link(member)
    Letter.objects.filter(member=member, kind=LetterKind.CONFIRMATION).update(is_dismissed=True)


def founding_link() -> str | None:
    """A new secret that makes the first administrator, unless there is one."""
    administrators = RoleGrant.objects.filter(role=Role.ADMINISTRATOR)
    return writer.run(lambda: None if administrators.exists() else new_link(None))


def rescue_link(member: Member) -> str:
    """A password link from the server's own command line, for when no administrator can sign in."""
    return writer.run(lambda: new_link(member))


def open_link(secret: str, *, is_founding: bool) -> OneTimeLink:
    link = OneTimeLink.objects.filter(
        digest=digest_of(secret), expires_at__gt=timezone.now(), member__isnull=is_founding
    ).first()
    if link is None:
        raise refusal("link_expired")
    return link


def tokens_lost_by_reset(member: Member) -> QuerySet[ApiToken]:
    """Whoever had the old password may have made one. A first password has no old one."""
    return member.tokens.all() if member.has_usable_password() else member.tokens.none()


def reset_password(secret: str, password: str) -> Member:
    hashed = make_password(password)

    def unit() -> Member:
        link = open_link(secret, is_founding=False)
        member = Member.objects.get(id=link.member_id or 0)
        tokens_lost_by_reset(member).delete()
        CalendarAddress.objects.filter(member=member).delete()
        member.password = hashed
        return _store_password(member)

    return writer.run(unit)


def found_club(secret: str, name: str, password: str, rank: str | None) -> Member:
    """Makes a new member the first administrator."""
    hashed = make_password(password)
    return writer.run(lambda: _crown(secret, members.enrol(name, hashed, rank, is_active=True)))


def take_office(secret: str, member: Member) -> Member:
    """Makes a present member the first administrator."""
    return writer.run(lambda: _crown(secret, member))


def _crown(secret: str, member: Member) -> Member:
    open_link(secret, is_founding=True).delete()
    RoleGrant.objects.create(member=member, role=Role.ADMINISTRATOR)
    return member


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
