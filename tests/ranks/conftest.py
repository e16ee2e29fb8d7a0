from contextlib import closing

import pytest

from tests.support.visitor import Visitor


@pytest.fixture(scope="module")
def director(running_club):
    """Signing in is slow on purpose, so a file's tests share one. Other files take all roles away."""
    from tests.support.ranks import Director

    with closing(Visitor(running_club.url)) as pages:
        shared = Director(running_club, pages=pages)
        pages.sign_in(shared.member.name)
        yield shared
