"""Reading the club's mailbox. Its queue is what lies past the last message stored, whoever else opens it."""

import logging
import threading
import time
from collections import Counter
from contextlib import ExitStack

from kiin.mail import imap
from kiin.mail.carriers import described
from kiin.mail.servers import Server
from kiin.rulings import Refused
from kiin.services import clock
from kiin.services.mail import deliveries, inbox, mailbox
from kiin.storage.models import Mailbox

_USUAL_WAIT_SECONDS = 5
_LONGEST_WAIT_SECONDS = 120
# With the waits between them, these outlast a mail server's restart.
MOST_FETCHES = 10

logger = logging.getLogger(__name__)


class Reader:
    """It keeps its connection between looks, and may be called from any thread."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._lock = threading.Lock()
        self._connection = ExitStack()
        self._folder: imap.Folder | None = None
        self._failed_fetches: Counter[tuple[int, int]] = Counter()
        self._failures, self._next_try, self._last_mail = 0, 0.0, time.monotonic()

    def look(self) -> None:
        """After a failure it waits longer each time, as a provider may lock out one who keeps trying."""
        if time.monotonic() >= self._next_try:
            self.read()

    def read(self) -> None:
        with self._lock:
            state, today = mailbox.state(), clock.today()
            assert state is not None
            try:
                with self._connection:
                    self._empty(state)
                    self._connection = self._connection.pop_all()
            except (OSError, Refused) as error:
                self._folder = None
                self._fail(state, error)
            else:
                # Mail tends to come in bursts, so it is looked for most often just after some has come.
                quiet = time.monotonic() - self._last_mail
                self._failures, self._next_try = 0, time.monotonic() + min(quiet / 4, _USUAL_WAIT_SECONDS)
                mailbox.note(state, emptied_on=today, problem="")

    def _empty(self, state: Mailbox) -> None:
        folder, self._folder = self._folder or self._connection.enter_context(imap.opened(self._server)), None
        if folder.validity != state.validity:
            mailbox.note(state, validity=folder.validity, last_uid=0)
        for uid in folder.after(state.last_uid):
            if (fetched := self._fetch(folder, state, uid)) and _was_acted_on(fetched, uid):
                folder.mark_read(uid)
            mailbox.note(state, last_uid=uid)
            self._last_mail = time.monotonic()
        self._folder = folder

    def _fetch(self, folder: imap.Folder, state: Mailbox, uid: int) -> imap.Fetched | None:
        """At a message that they cannot give, some servers say NO and some hang up."""
        which = folder.validity, uid
        try:
            fetched = folder.fetch(uid)
        except OSError as error:
            self._failed_fetches[which] += 1
            if self._failed_fetches[which] >= MOST_FETCHES:
                logger.error(
                    "Message %d of the mailbox cannot be fetched, and is passed over: %s", uid, error
                )
                deliveries.tell_of_unfetched(f"{folder.validity} {uid}", described(error))
                mailbox.note(state, last_uid=uid)
            raise
        self._failed_fetches.clear()
        return fetched

    def _fail(self, state: Mailbox, error: OSError | Refused) -> None:
        self._failures += 1
        self._next_try = time.monotonic() + min(2 ** min(self._failures - 1, 10), _LONGEST_WAIT_SECONDS)
        # Servers drop idle connections, so one failure is nothing to report.
        if isinstance(error, OSError) and self._failures > 1:
            logger.warning("The mailbox cannot be read now: %s", described(error))
            mailbox.note(state, problem=described(error))


def _was_acted_on(fetched: imap.Fetched, uid: int) -> bool:
    """Raises Refused if the database could not store it. What is not acted on stays unread for a person."""
    try:
        handled, _ = inbox.receive(fetched.data, int(fetched.arrived_at.timestamp() * 1000))
    except Refused:
        raise
    except Exception:
        # One bad message must not block those behind it.
        logger.exception("Message %d of the mailbox cannot be handled, and is left unread", uid)
        return False
    return handled != inbox.Handled.IGNORED
