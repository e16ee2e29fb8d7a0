from contextlib import closing

import pytest

from tests.support.visitor import Visitor


@pytest.fixture(scope="session")
def director(running_club):
    """Signing in is slow on purpose, so the tests share one."""
    from tests.support.ranks import Director

    with closing(Visitor(running_club.url)) as pages:
        shared = Director(running_club, pages=pages)
        pages.sign_in(shared.member.name)
        yield shared
