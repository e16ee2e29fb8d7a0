"""A letter as an Internet message. Its Message-ID is the same on each attempt."""

from email.headerregistry import Address
from email.message import EmailMessage, MIMEPart
from email.policy import SMTP
from typing import cast

from django.conf import settings
from django.utils import timezone

from kiin.files.mail.incoming import FIRST_LINE, LAST_LINE
from kiin.presentation.letters.draft import Board, Draft, File
from kiin.presentation.letters.rendering import as_html, as_text
from kiin.services import clock, members
from kiin.services.mail import drafts, tokens
from kiin.storage.models import Letter, LetterKind

_POLICY = SMTP.clone(cte_type="7bit")
_PICTURE = "board@kiin.invalid"


def message(letter: Letter) -> EmailMessage:
    draft, token, club = drafts.draft(letter), tokens.token(letter), members.club().name or "棋院 Kiin"
    made = headed(f"[{club}] {draft.subject}", letter.address, token, club)
    made["Date"] = timezone.localtime(clock.as_datetime(letter.made_at))
    made["Auto-Submitted"] = "auto-replied" if letter.depth else "auto-generated"
    made["X-Auto-Response-Suppress"] = "OOF, AutoReply"
    made["Content-Language"] = letter.member.language
    if letter.kind == LetterKind.GAME:
        # No such message was ever sent. It only holds the player's letters of one game together.
        made["In-Reply-To"] = made["References"] = (
            f"<game{letter.game_id}.{letter.member_id}@{_sender().domain}>"
        )
    _fill(made, draft, letter.member.language)
    return made


def headed(subject: str, to: str, token: str, club: str) -> EmailMessage:
    made, sender = EmailMessage(_POLICY), _sender()
    made["From"] = Address(_plain(club), sender.username, sender.domain)
    box, _, domain = to.rpartition("@")
    made["To"] = Address(username=box, domain=domain)
    made["Reply-To"] = reply_address(token)
    # A subject that changes with each turn breaks some programs' threads, so it is the second choice.
    made["Subject"] = _plain(subject) + ("" if settings.KIIN_MAIL_PLUS else f" {token}")
    made["Message-ID"] = f"<{token}@{sender.domain}>"
    return made


def reply_address(token: str) -> str:
    sender = _sender()
    return f"{sender.username}+{token}@{sender.domain}" if settings.KIIN_MAIL_PLUS else sender.addr_spec


def _sender() -> Address:
    return Address(addr_spec=settings.KIIN_MAIL_FROM)


def _plain(text: str) -> str:
    """One line, with nothing that the library would decode as an encoded word and so turn into more."""
    return " ".join(text.split()).replace("=?", "= ?")


def _fill(made: EmailMessage, draft: Draft, language: str) -> None:
    made.set_content(f"{FIRST_LINE}\n\n{as_text(draft)}\n\n{LAST_LINE}\n", cte="base64")
    made.add_alternative(
        as_html(draft, language, FIRST_LINE, LAST_LINE, f"cid:{_PICTURE}"), "html", cte="base64"
    )
    html = cast(MIMEPart, made.get_body(("html",)))
    for block in draft.blocks:
        if isinstance(block, Board):
            html.add_related(
                block.picture, "image", "png", cid=f"<{_PICTURE}>", filename="board.png", disposition="inline"
            )
        elif isinstance(block, File):
            made.add_attachment(block.data, "application", "pdf", filename=block.name)
