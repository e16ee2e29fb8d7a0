import os
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings

from kiin.site.club import open_club

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

FOLDER = pytest.StashKey[Path]()


def pytest_configure(config):
    """The tests' own process opens the same club as their server, as `kiin member` would beside it."""
    for name in ("KIIN_DATA", "KIIN_URL", "KIIN_DATABASE_URL"):
        os.environ.pop(name, None)
    os.environ["LC_ALL"] = "C.UTF-8"
    stack = ExitStack()
    config.add_cleanup(stack.close)
    config.stash[FOLDER] = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kiin-test-")))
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
