"""The two ways out: a mail server, and a folder of .eml files."""

import smtplib
import ssl
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from email.message import EmailMessage
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings

from kiin.mail.refusals import Command, is_about_one_letter
from kiin.mail.servers import TIMEOUT_SECONDS, Server

MOST_UNSENT = 1000
# RFC 5321, 4.5.3.2.6. A server that is still checking a letter delivers it, even if we have hung up.
_DATA_SECONDS = 600

Carrier = Callable[[EmailMessage, str], None]


class Undelivered(Exception):
    """One message was refused, and the next may still go. Any OSError means that none can."""

    def __init__(self, problem: str, *, is_permanent: bool, is_about_our_account: bool = False) -> None:
        super().__init__(problem)
        self.is_permanent, self.is_about_our_account = is_permanent, is_about_our_account


class _Smtp(smtplib.SMTP):
    def data(self, msg: Any) -> tuple[int, bytes]:
        self._wait_up_to(_DATA_SECONDS)
        try:
            return super().data(msg)
        finally:
            self._wait_up_to(self.timeout)

    def _wait_up_to(self, seconds: float) -> None:
        if self.sock:
            self.sock.settimeout(seconds)


class _SmtpOverTls(_Smtp, smtplib.SMTP_SSL):
    pass


@contextmanager
def carrier() -> Iterator[Carrier]:
    """It takes a message and a name for it."""
    way: Server | Path | None = settings.KIIN_MAIL
    if isinstance(way, Server):
        with closing(_connect(way)) as connection:
            yield partial(_submit, connection)
            with suppress(OSError):
                connection.quit()
    elif way:
        yield partial(_write, way)
    else:
        yield partial(_write, settings.KIIN_UNSENT_MAIL)
        for old in sorted(settings.KIIN_UNSENT_MAIL.glob("*.eml"))[:-MOST_UNSENT]:
            old.unlink()


def described(error: Exception) -> str:
    if isinstance(error, smtplib.SMTPResponseException):
        return _reply(error.smtp_code, error.smtp_error)
    return str(error) or type(error).__name__


def _connect(server: Server) -> smtplib.SMTP:
    # Naming ourselves spares smtplib a look-up of this machine's name, which can hang.
    name, context = settings.KIIN_MAIL_FROM.partition("@")[2], ssl.create_default_context()
    if server.security == "tls":
        connection: smtplib.SMTP = _SmtpOverTls(
            server.host, server.port, name, timeout=TIMEOUT_SECONDS, context=context
        )
    else:
        connection = _Smtp(server.host, server.port, name, timeout=TIMEOUT_SECONDS)
    try:
        if server.security == "starttls":
            connection.starttls(context=context)
        if server.user:
            connection.login(server.user, server.password)
    except OSError:
        connection.close()
        raise
    return connection


def _submit(connection: smtplib.SMTP, message: EmailMessage, name: str) -> None:
    """A refusal of our own address is left to rise: it is a fault of the settings, not of the letter."""
    try:
        connection.send_message(message, settings.KIIN_MAIL_FROM, [str(message["To"])])
    except smtplib.SMTPSenderRefused as refused:
        # The letter's size is declared with the sender.
        if is_about_one_letter("MAIL", described(refused)):
            raise _undelivered("MAIL", described(refused)) from None
        raise
    except smtplib.SMTPRecipientsRefused as refused:
        raise _undelivered("RCPT", _reply(*next(iter(refused.recipients.values())))) from None
    except smtplib.SMTPDataError as refused:
        raise _undelivered("DATA", described(refused)) from None
    except smtplib.SMTPNotSupportedError as refused:
        raise Undelivered(described(refused), is_permanent=True) from None


def _undelivered(command: Command, reply: str) -> Undelivered:
    is_ours = not is_about_one_letter(command, reply)
    return Undelivered(
        reply, is_permanent=reply.startswith("5") and not is_ours, is_about_our_account=is_ours
    )


def _reply(code: int, text: bytes | str) -> str:
    return f"{code} {text.decode(errors='replace') if isinstance(text, bytes) else text}"


def _write(folder: Path, message: EmailMessage, name: str) -> None:
    """Whoever watches the folder sees only whole files."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial_file = folder / f".{name}.part"
    partial_file.touch(mode=0o600)
    partial_file.write_bytes(message.as_bytes())
    partial_file.replace(folder / f"{name}.eml")
