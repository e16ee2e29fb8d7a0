import os
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings

from kiin.site.club import open_club
from tests.support import postgres
from tests.support.correspondent import Correspondent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

FOLDER = pytest.StashKey[Path]()


def pytest_configure(config):
    """The tests' own process opens the same club as their server, as `kiin member` would beside it."""
    for name in [name for name in os.environ if name.startswith(("KIIN_DATA", "KIIN_URL", "KIIN_MAIL"))]:
        del os.environ[name]
    os.environ["LC_ALL"] = "C.UTF-8"
    stack = ExitStack()
    config.add_cleanup(stack.close)
    config.stash[FOLDER] = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kiin-test-")))
    stack.callback(postgres.drop_all)
    with patch.dict(os.environ, postgres.environment(["--data", config.stash[FOLDER]])):
        stack.enter_context(open_club(config.stash[FOLDER]))


@pytest.fixture(scope="session")
def running_club(pytestconfig):
    from tests.support.club import Club

    with Club.serving(pytestconfig.stash[FOLDER]) as club:
        yield club


@pytest.fixture
def club(running_club):
    yield running_club
    running_club.tidy()


@pytest.fixture
def mail_member(club):
    """Makes a member of the shared club who has an address. That club's mail is left in a folder."""
    # Django is set up only after this file is loaded.
    from kiin.services.mail import inbox
    from kiin.storage.models import Member

    files = {}

    def delivered():
        for path in sorted((club.folder / "unsent-mail").glob("*.eml")):
            if path not in files:
                files[path] = path.read_bytes()
        return list(files.values())

    def make(language="ja", **options):
        member = club.member(**options)
        address = f"player{member.id}@example.org"
        confirmed = {"email": address, "is_email_confirmed": True, "language": language}
        club.change(lambda: Member.objects.filter(id=member.id).update(**confirmed))
        member.mail = Correspondent(
            address, delivered, lambda message: club.outside(inbox.receive, bytes(message))[0]
        )
        return member

    return make
