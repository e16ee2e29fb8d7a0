"""A new club of made-up members with their games begun, made through the services."""

from importlib import import_module
from typing import NamedTuple

from benchmarks.load.scripts import terms_of


class Person(NamedTuple):
    token: str
    cookie: str


class Table(NamedTuple):
    game_id: int
    players: tuple[Person, Person]
    moves: list[str]


class Filled(NamedTuple):
    tables: list[Table]
    onlookers: list[Person]
    officer: Person


def fill(folder, games, onlookers):
    """Each game has two members to itself. A process can open only one club, so this needs its own."""
    from kiin.site.club import open_club

    with open_club(folder):
        from kiin.services import clock, starting
        from kiin.services.store import writer
        from kiin.storage import backup
        from kiin.storage.models import Role, RoleGrant

        # Or the server would make it while it is being measured.
        backup.keep_automatic(folder, "daily", clock.today().isoformat())
        members, people = _enrol(2 * len(games) + onlookers + 1)

        def begin():
            RoleGrant.objects.create(member=members[-1], role=Role.GO_OFFICER)
            return [
                Table(starting.start(terms_of(game), *members[seats]).id, tuple(people[seats]), moves)
                for number, (game, moves) in enumerate(games)
                for seats in [slice(2 * number, 2 * number + 2)]
            ]

        return Filled(writer.run(begin), people[2 * len(games) : -1], people[-1])


def _enrol(count):
    from django.conf import settings
    from django.contrib import auth

    from kiin.services import credentials, members
    from kiin.services.store import writer

    def sign_in(member):
        session = import_module(settings.SESSION_ENGINE).SessionStore()
        session[auth.SESSION_KEY] = str(member.id)
        session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
        session[auth.HASH_SESSION_KEY] = member.get_session_auth_hash()
        session.create()
        return f"{settings.SESSION_COOKIE_NAME}={session.session_key}"

    enrolled = writer.run(
        lambda: [members.enrol(f"架空{n}", "!", None, is_active=True) for n in range(count)]
    )
    cookies = writer.run(lambda: list(map(sign_in, enrolled)))
    return enrolled, list(map(Person, credentials.issue_tokens(enrolled), cookies))
