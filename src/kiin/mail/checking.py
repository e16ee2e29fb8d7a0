"""Trying the mail settings, by sending the club a message and fetching it."""

import secrets
import smtplib
import socket
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from email.utils import localtime
from functools import partial

from django.conf import settings

from kiin.files.mail.incoming import read_mail
from kiin.mail import imap
from kiin.mail.carriers import Undelivered, carrier, described
from kiin.mail.servers import Server
from kiin.presentation import terminal
from kiin.services.mail import mailbox, messages

Step = tuple[str, dict[str, object]]


class Failed(Exception):
    """Its arguments are a phrase of `terminal` and that phrase's values."""


def check(seconds: int) -> Iterator[Step]:
    """Each step that has worked. Raises Failed."""
    way, box = settings.KIIN_MAIL, settings.KIIN_MAILBOX
    if way is None:
        raise Failed(terminal.MAIL_UNSET, {"folder": settings.KIIN_UNSENT_MAIL})
    token = "kn" + "".join(secrets.choice("abcdefghijklmnopqrstuvwxyz") for _ in range(24))
    address = messages.reply_address(token)
    try:
        with ExitStack() as stack:
            if box and isinstance(way, Server):
                folder = stack.enter_context(imap.opened(box))
                has_come: Callable[[], bool] = partial(_is_in, folder, max(folder.after(0), default=0), token)
            else:
                has_come = stack.enter_context(mailbox.expecting_probe(token))
            _send(token, address)
            yield terminal.MAIL_SENT, {"address": address, "way": way}
            if not isinstance(way, Server):
                return
            end = time.monotonic() + seconds
            while not has_come():
                if time.monotonic() > end:
                    lost = terminal.MAIL_LOST if box else terminal.MAIL_NOT_PIPED
                    raise Failed(lost, {"seconds": seconds, "address": address})
                time.sleep(0.5)
            yield terminal.MAIL_FETCHED, {"way": box or "kiin mail receive"}
    except OSError as error:
        raise _explained("KIIN_MAILBOX_URL", box, error) from None


def _send(token: str, address: str) -> None:
    message = messages.headed("Kiin mail check", address, token, "Kiin")
    message["Date"], message["Auto-Submitted"] = localtime(), "auto-generated"
    message.set_content("This only tests the club's mail settings.")
    try:
        with carrier() as carry:
            carry(message, "check")
    except Undelivered as refused:
        raise Failed(terminal.MAIL_ADDRESS_REFUSED, {"address": address, "problem": refused}) from None
    except OSError as error:
        raise _explained("KIIN_MAIL_URL", settings.KIIN_MAIL, error) from None


def _is_in(folder: imap.Folder, after: int, token: str) -> bool:
    for uid in folder.after(after):
        if (fetched := folder.fetch(uid)) and token in (incoming := read_mail(fetched.data)).tokens:
            if incoming.origin == "bounce":
                values = {"address": messages.reply_address(token), "problem": incoming.bounce_reason}
                raise Failed(terminal.MAIL_ADDRESS_REFUSED, values)
            folder.mark_read(uid)
            return True
    return False


def _explained(setting: str, way: object, error: OSError) -> Failed:
    causes: tuple[tuple[tuple[type[OSError], ...], str], ...] = (
        ((ssl.SSLCertVerificationError,), terminal.MAIL_CERTIFICATE),
        ((ssl.SSLError, smtplib.SMTPNotSupportedError), terminal.MAIL_TLS),
        ((smtplib.SMTPAuthenticationError, PermissionError), terminal.MAIL_PASSWORD),
        ((smtplib.SMTPSenderRefused,), terminal.MAIL_SENDER),
        ((socket.gaierror, ConnectionRefusedError, TimeoutError), terminal.MAIL_UNREACHABLE),
    )
    known = (wording for kinds, wording in causes if isinstance(error, kinds) and isinstance(way, Server))
    return Failed(
        next(known, terminal.MAIL_FAILED), {"setting": setting, "way": way, "problem": described(error)}
    )
