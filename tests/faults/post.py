"""A real mail server on loopback, which can be stopped."""

import re
from collections import defaultdict
from contextlib import ExitStack
from email.parser import BytesHeaderParser

from aiosmtpd.controller import Controller

from tests.faults.processes import reserved_port


class Post(ExitStack):
    """`letters` has the Message-IDs that came, by game and address. A repeated letter keeps its id."""

    def __init__(self):
        super().__init__()
        self.letters, self.received = defaultdict(set), 0
        self._port, self._controller = reserved_port(self), None
        self.settings = {
            "KIIN_MAIL_URL": f"smtp://127.0.0.1:{self._port}",
            "KIIN_MAIL_FROM": "club@example.org",
        }
        self.callback(self.stop)
        self.start()

    def start(self):
        if self._controller is None:
            self._controller = Controller(self, "127.0.0.1", self._port, server_hostname="mail.example.org")
            self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        headers = BytesHeaderParser().parsebytes(envelope.content)
        if about := re.search(r"<game(\d+)\.", headers["In-Reply-To"] or ""):
            self.letters[int(about[1]), envelope.rcpt_tos[0]].add(headers["Message-ID"])
            self.received += 1
        return "250 OK"
