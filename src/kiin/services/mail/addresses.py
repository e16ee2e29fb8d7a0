"""A member's address and choices, and the letters that carry a link."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q

from kiin.files.names import name_key
from kiin.presentation.language import Language
from kiin.rulings import refusal
from kiin.services import clock, credentials, members, officers
from kiin.services.limits.refusals import is_reached
from kiin.services.mail import tokens
from kiin.services.store import writer
from kiin.storage.models import Letter, LetterKind, Member, Role, Topic

MOST_LINKS_A_DAY = 5
_MILLISECOND = timedelta(milliseconds=1)


def choose(member: Member, topics: Collection[str], language: Language) -> None:
    muted = [topic for topic in Topic.values if topic not in topics]
    writer.run(lambda: Member.objects.filter(id=member.id).update(muted_topics=muted, language=language))


def propose(member: Member, address: str, language: Language) -> None:
    """The old address stays in use until the new one is confirmed."""

    def unit() -> None:
        if not member.is_email_confirmed:
            Member.objects.filter(id=member.id).update(language=language)
        if not _link_letter(member, address, LetterKind.CONFIRMATION):
            raise refusal("too_many_links", most=MOST_LINKS_A_DAY)

    writer.run(unit)


def proposed(member: Member) -> Letter | None:
    """The newest confirmation, while it is fresh and unused."""
    letter = Letter.objects.filter(member=member, kind=LetterKind.CONFIRMATION).order_by("id").last()
    is_fresh = letter and clock.wall() - letter.made_at < credentials.LINK_LIFE // _MILLISECOND
    return letter if letter and is_fresh and not letter.is_dismissed else None


def open_confirmation(secret: str) -> Letter:
    letter = tokens.letter_of(secret, tokens.LINK)
    if letter is None or letter != proposed(letter.member):
        raise refusal("confirmation_expired")
    return letter


def confirm(secret: str) -> None:
    def unit() -> None:
        letter = open_confirmation(secret)
        _set(letter.member, letter.address)

    writer.run(unit)


def forget(member: Member) -> None:
    writer.run(lambda: _set(member, ""))


def set_for(officer: Member, name: str, address: str) -> None:
    """For a member who never opens the site. As in an import, the address is taken as confirmed."""

    def unit() -> None:
        member = members.named(name)
        officers.record_act(officer, Role.ADMINISTRATOR, "address_set", name=member.name)
        _set(member, address)

    writer.run(unit)


def send_reset(name_or_address: str) -> None:
    """Says nothing of whether there is such a member."""
    asked = Q(name_key=name_key(name_or_address)) | Q(email__iexact=name_or_address)
    found = list(members.active().filter(asked, is_email_confirmed=True))

    def unit() -> None:
        for member in found:
            if letter := _link_letter(member, member.email, LetterKind.RESET):
                credentials.new_link(member, tokens.token(letter, tokens.LINK))

    writer.run(unit)


def _set(member: Member, address: str) -> None:
    Member.objects.filter(id=member.id).update(email=address, is_email_confirmed=bool(address))
    credentials.drop_pending_links(member)


def _link_letter(member: Member, address: str, kind: LetterKind) -> Letter | None:
    now = clock.wall()
    today = Letter.objects.filter(
        member=member, kind=kind, made_at__gt=now - timedelta(days=1) // _MILLISECOND
    )
    if is_reached(today.count(), MOST_LINKS_A_DAY):
        return None
    return Letter.objects.create(member=member, address=address, kind=kind, made_at=now)
