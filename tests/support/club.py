"""The club that most tests share. Each test makes its own members."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from kiin.rulings import Ruling
from kiin.services import credentials, members, ratings
from kiin.services.store import writer
from kiin.storage.models import Challenge, RateCount, RoleGrant
from kiin.storage.models import Club as Settings
from tests.support.program import Program
from tests.support.server import Server
from tests.support.visitor import PASSWORD, Visitor

_HASHED = PBKDF2PasswordHasher().encode(PASSWORD, PBKDF2PasswordHasher().salt(), iterations=1)


class Club:
    def __init__(self, server, folder):
        self.server, self.folder, self.url = server, folder, server.url
        self._numbers = count(1)
        self._clients = []
        # Playwright runs an event loop on the main thread, where Django then refuses to query.
        self._thread = ThreadPoolExecutor(1)

    @classmethod
    @contextmanager
    def serving(cls, folder):
        with Server("--data", folder, "--proxy", "127.0.0.1", shift=folder / "shift") as server:
            yield cls(server, folder)

    def unused_name(self):
        return f"架空{next(self._numbers)}"

    def member(self, rating=None, roles=(), name=None):
        name = name or self.unused_name()

        def enrol():
            member = members.enrol(name, _HASHED, None, is_active=True)
            if rating is not None:
                ratings.start_all([(member, rating, Ruling("rating_imported", facts={"rating": rating}))])
            RoleGrant.objects.bulk_create(RoleGrant(member=member, role=role) for role in roles)
            return member

        member = self.change(enrol)
        [token] = self._thread.submit(credentials.issue_tokens, [member]).result()
        self._clients.append(Program(self.url, name, token, member.id))
        return self._clients[-1]

    def visitor(self, member=None, language="en"):
        self._clients.append(visitor := Visitor(self.url, language))
        if member:
            visitor.sign_in(member.name)
        return visitor

    def change(self, unit):
        return self.outside(writer.run, unit)

    def outside(self, service, *arguments):
        """Calls a service as a command beside the server would."""
        return self._thread.submit(service, *arguments).result()

    def tidy(self):
        while self._clients:
            self._clients.pop().close()
        self.server.come_back()
        self.change(lambda: RateCount.objects.all().delete())
        self.change(lambda: (Challenge.objects.all().delete(), Settings.objects.update(needs_approval=False)))
