import pytest

from tests.support.league import League, found, made_up


@pytest.fixture(scope="session")
def founded(tmp_path_factory):
    return found(tmp_path_factory.mktemp("league"), made_up(4), signed_in=made_up(3))


@pytest.fixture
def league(founded, tmp_path):
    """Four members and a secretary, before any term."""
    with League(founded, tmp_path) as running:
        yield running


@pytest.fixture
def in_play(league):
    """On the first day of a term under plan A, with the four seeded in order."""
    league.open(1, "A", list(league.players), fee=1000)
    league.issue(1)
    league.go_to(0, 7, 1)
    league.games(1, 1)
    return league
