"""The demo's stand-in for a mail program. A reply is a real message, and takes the same path as one."""

from email.message import EmailMessage
from email.utils import make_msgid
from typing import NamedTuple

from django.db.models import QuerySet

from kiin.presentation.letters.rendering import as_text
from kiin.services.mail import drafts, inbox, league_replies, messages, tokens
from kiin.services.store import writer
from kiin.storage.models import Letter, Member


class Shown(NamedTuple):
    subject: str
    text: str


def fill(guests: list[Member]) -> None:
    def unit() -> None:
        for guest in guests:
            Member.objects.filter(id=guest.id).update(
                email=f"{guest.name}@example.org", is_email_confirmed=True
            )
            league_replies.send_status(guest, depth=0)

    writer.run(unit)


def letters(member: Member) -> QuerySet[Letter]:
    """Newest first."""
    return Letter.objects.filter(member=member).select_related("member").order_by("-id")


def shown(letter: Letter) -> Shown:
    draft = drafts.draft(letter)
    return Shown(draft.subject, as_text(draft))


def reply(letter: Letter, text: str) -> Letter | None:
    """Answers the letter that came back, if one did."""
    newest, message = letters(letter.member).first(), EmailMessage()
    message["From"], message["To"] = letter.address, messages.reply_address(tokens.token(letter))
    message["Message-ID"] = make_msgid(domain="example.org")
    message.set_content(text)
    inbox.receive(message.as_bytes())
    answer = letters(letter.member).first()
    return None if answer == newest else answer
