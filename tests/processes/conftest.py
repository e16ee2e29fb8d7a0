"""One club on PostgreSQL, served by two hosts that share nothing but the database."""

import os
from contextlib import ExitStack, closing

import pytest

from tests.support import postgres
from tests.support.program import Program
from tests.support.server import Server, kiin
from tests.support.visitor import PASSWORD, Visitor


class Hosts:
    def __init__(self, folder, stack):
        self.folder, self._stack = folder, stack
        self.database = postgres.url_for(folder)
        self.mail = folder / "mail"
        self._environment = os.environ | {
            "KIIN_DATABASE_URL": self.database,
            "KIIN_MAIL_URL": self.mail.as_uri(),
        }
        names = [f"架空{number}" for number in range(40)]
        rows = "".join(f"{name},1級,player{index}@example.org\n" for index, name in enumerate(names))
        (folder / "members.csv").write_text("name,go_rank,email\n" + rows, encoding="utf-8")
        self.kiin("member", "import", folder / "members.csv")
        self._unused = list(zip(names, self.kiin("member", "token", *names).stdout.split(), strict=True))
        self._count = 0

    def kiin(self, *arguments, **options):
        return kiin(*arguments, "--data", self.folder / "desk", env=self._environment, **options)

    def start(self, *arguments):
        self._count += 1
        data = self.folder / f"host{self._count}"
        server = Server("--data", data, *arguments, env=self._environment, shift=self.folder / "shift")
        return self._stack.enter_context(server)

    def member(self, server):
        name, token = self._unused.pop()
        [(member_id,)] = self.ask(f"SELECT id FROM kiin_member WHERE name = '{name}'")
        return self._stack.enter_context(closing(Program(server.url, name, token, member_id)))

    def again(self, member, server):
        """The same member, by way of another server."""
        return self._stack.enter_context(closing(Program(server.url, member.name, member.token)))

    def visitor(self, server):
        return self._stack.enter_context(closing(Visitor(server.url)))

    def founder(self, server):
        link = server.printed_like(r"(http\S+first-administrator\S+)")
        (visitor := self.visitor(server)).post(link, link, name="Made Up", password=PASSWORD)
        return visitor

    def ask(self, statement):
        return postgres.ask(self.folder, statement)


@pytest.fixture(scope="module")
def hosts(tmp_path_factory):
    with ExitStack() as stack:
        yield Hosts(tmp_path_factory.mktemp("hosts"), stack)
