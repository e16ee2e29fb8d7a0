import pytest


@pytest.fixture
def officer(club):
    return club.member(roles=["go_officer"])


@pytest.fixture
def trio(club):
    """The names of three imported members, each declared 10級 (2100) before all results."""
    # Django is set up only after this file is loaded.
    from tests.support.ledger import imported

    names = [club.unused_name() for _ in range(3)]
    imported("members", "name,rank\n" + "".join(f"{name},10級\n" for name in names))
    return names
