"""A message's bytes, as the few facts that decide what is done with it."""

import hashlib
import re
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from msgspec import Struct

from kiin.files.mail.body import body_text
from kiin.files.mail.origin import Origin, bounce_reason, origin_of, returned_tokens
from kiin.files.mail.own_words import FIRST_LINE, LAST_LINE, own_words
from kiin.files.mail.parts import MOST_BYTES, Part, parse, split_head
from kiin.files.mail.tokens import TOKEN, tokens_of, without_tokens
from kiin.rulings import Refused, Ruling, refusal

__all__ = ["FIRST_LINE", "LAST_LINE", "MOST_BYTES", "TOKEN", "Incoming", "read_mail"]

_MOST_LETTERS = 20_000
# What the sender's program wrote. Servers add other headers, which differ between deliveries.
_IDENTIFYING = ("Message-ID", "From", "To", "Cc", "Date", "Subject", "In-Reply-To")
_FORWARDED = re.compile(r"(?:(?:re|返信)\d* ?[:：] ?|\[[^\]]*\] ?)*\[?(?:fwd?|転送)\d* ?[:：\]]", re.I)


class Incoming(Struct, frozen=True):
    """`identity` is the same for each delivery of one message. `text` is only the sender's own new words.

    `tokens` has the likeliest first. With a `fault` there is no text, and the rest comes from the headers.
    """

    identity: str
    origin: Origin
    sender: str
    subject: str
    tokens: tuple[str, ...]
    text: str
    received_at: datetime | None
    bounce_reason: str = ""
    fault: Ruling | None = None


def read_mail(data: bytes) -> Incoming:
    """Never raises."""
    head, rest = split_head(data)
    message, body, text, fault = head, "", "", None
    try:
        message = parse(data)
        body = body_text(message)
        text = "" if _FORWARDED.match(head.subject) else _within_limit(own_words(body))
    except Refused as refused:
        fault = refused.ruling
    except (ValueError, LookupError, TypeError):  # the standard library, over malformed MIME parameters
        fault = Ruling("mail_unreadable")
    origin = origin_of(message, body)
    tokens = returned_tokens(message, body) if origin == "bounce" else tokens_of(head)
    return Incoming(
        identity=_identity(head, rest),
        origin=origin,
        sender=next(iter(head.addresses("From")), ""),
        subject=head.subject,
        tokens=tokens,
        text=without_tokens(text, tokens) if origin == "person" else "",
        received_at=_received_at(head),
        bounce_reason=without_tokens(bounce_reason(message, body), tokens) if origin == "bounce" else "",
        fault=fault,
    )


def _within_limit(text: str) -> str:
    if len(text) > _MOST_LETTERS:
        raise refusal("mail_too_long", most=_MOST_LETTERS)
    return text


def _identity(head: Part, body: bytes) -> str:
    digest = hashlib.sha256(ascii([head.header(name) for name in _IDENTIFYING]).encode())
    # A pipe and a mailbox differ in line endings, and in whether they escape “From ”.
    digest.update((b"\n" + body[:MOST_BYTES]).replace(b"\r", b"").replace(b"\n>From ", b"\nFrom ").rstrip())
    return digest.hexdigest()


def _received_at(head: Part) -> datetime | None:
    try:
        moment = parsedate_to_datetime(head.header("Received").rpartition(";")[2].strip())
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError, IndexError):
        return None
