"""An IMAP folder, as far as Kiin uses one. Every failure is an OSError."""

import logging
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import NamedTuple

from imapclient import SEEN, IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from kiin.files.mail.incoming import MOST_BYTES
from kiin.mail.servers import TIMEOUT_SECONDS, Server

logger = logging.getLogger(__name__)


@contextmanager
def _as_os_errors() -> Iterator[None]:
    try:
        yield
    except LoginError as error:
        # IMAPClient calls any failure of LOGIN by this name. UNAVAILABLE is RFC 5530's "try later".
        is_outage = isinstance(error.__context__, IMAPClientAbortError) or "[UNAVAILABLE]" in str(error)
        raise (ConnectionError if is_outage else PermissionError)(str(error)) from None
    except IMAPClientError as error:
        raise ConnectionError(str(error)) from None


class Fetched(NamedTuple):
    data: bytes
    arrived_at: datetime


class Folder:
    def __init__(self, client: IMAPClient, name: str) -> None:
        self._client = client
        self.validity: int = client.select_folder(name)[b"UIDVALIDITY"]

    def after(self, uid: int) -> list[int]:
        # A server need not tell of new mail until a command lets it.
        self._client.noop()
        # A range up to * takes in the newest message even if that lies below its start.
        return sorted(each for each in self._client.search(["UID", f"{uid + 1}:*"]) if each > uid)

    @_as_os_errors()
    def fetch(self, uid: int) -> Fetched | None:
        """One byte past the limit at most, which is enough to refuse it. None if it has been deleted."""
        found = self._client.fetch([uid], ["INTERNALDATE", f"BODY.PEEK[]<0.{MOST_BYTES + 1}>"]).get(uid, {})
        data = found.get(b"BODY[]<0>")
        return Fetched(data, found[b"INTERNALDATE"]) if data else None

    def mark_read(self, uid: int) -> None:
        """The mark is only for people who open the mailbox, so the server may refuse it."""
        try:
            self._client.add_flags([uid], [SEEN], silent=True)
        except IMAPClientAbortError:
            raise
        except IMAPClientError as error:
            logger.warning("Message %d of the mailbox cannot be marked as read: %s", uid, error)


@contextmanager
def opened(server: Server) -> Iterator[Folder]:
    context = ssl.create_default_context()
    with _as_os_errors():
        client = IMAPClient(
            server.host,
            server.port,
            ssl=server.security == "tls",
            ssl_context=context,
            timeout=TIMEOUT_SECONDS,
        )
        try:
            client.normalise_times = False
            if server.security == "starttls":
                client.starttls(context)
            client.login(_quoted(server.user), server.password)
            yield Folder(client, server.folder)
        finally:
            with suppress(OSError):
                client.shutdown()


def _quoted(user: str) -> str:
    """imaplib quotes only the password."""
    return '"' + re.sub(r'["\\]', r"\\\g<0>", user) + '"'
