import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.plans import each_once
from tests.faults.trial import trial
from tests.support.postgres import SERVER

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it finds and limits processes as Linux does")


@pytest.mark.thorough
def test_games_played_through_each_fault_lose_nothing():
    """On the database that the tests are run on, though with PostgreSQL it has a cluster of its own."""
    with ThreadPoolExecutor(1) as thread:
        # Playwright may have an event loop on this one.
        report = thread.submit(asyncio.run, trial(each_once, seed=1, postgresql=bool(SERVER))).result()
    assert report.breaches == [], report.printed
    for happened in ("actions not_stored", "games rated", "games ended by time", "letters"):
        assert report.counts.get(happened), report.counts
