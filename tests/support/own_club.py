"""A club of a test's own, for settings that the shared one cannot have. Ann is its administrator."""

import os
import re
from contextlib import ExitStack, closing

from tests.support.program import Program
from tests.support.server import Server, kiin
from tests.support.visitor import PASSWORD, Visitor

_MEMBERS = "name,email\nann,player1@example.org\nben,player2@example.org\n"


class OwnClub(ExitStack):
    def __init__(self, folder, *arguments, **settings):
        super().__init__()
        self.folder, self.data = folder, ("--data", folder / "club")
        (folder / "members.csv").write_text(_MEMBERS, encoding="utf-8")
        kiin("member", "import", folder / "members.csv", *self.data)
        tokens = kiin("member", "token", "ann", "ben", *self.data).stdout.split()
        self.server = None
        self.start(*arguments, **settings)
        self.url = self.server.url
        self.ann, self.ben = (
            self.enter_context(closing(Program(self.url, *each)))
            for each in zip(("ann", "ben"), tokens, strict=True)
        )

    def start(self, *arguments, prefix=(), **settings):
        port, environment = self.server.port if self.server else None, os.environ | settings
        self.server = self.enter_context(
            Server(
                *self.data, *arguments, port=port, shift=self.folder / "shift", env=environment, prefix=prefix
            )
        )
        self.server.may_log_faults = True

    def stop(self, within=20):
        self.server.process.terminate()
        return self.server.process.wait(within)

    def visitor(self, language="en"):
        return self.enter_context(closing(Visitor(self.url, language)))

    def crown_ann(self):
        """Answers her, signed in."""
        visitor = self.visitor()
        self.links = [
            kiin("member", "link", "ann", *self.data).stdout.strip(),
            self.server.printed_like(r"(/first-administrator\S+)"),
        ]
        for link in self.links:
            visitor.post(link, link, password=PASSWORD).raise_for_status()
        return visitor

    @property
    def log(self):
        """Without what is printed for whoever started the server."""
        return "\n".join(re.findall(r"^(?:\d{4}-|  \| ).*", self.server.printed, re.MULTILINE))
