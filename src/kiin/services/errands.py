"""Seconds of work on the club's data, done by another process so that no game waits for the GIL."""

import logging
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import TypeVar, cast

from django.conf import settings

from kiin.files.children import children
from kiin.rulings import refusal

T = TypeVar("T")

# -P keeps the server's working directory out of the import path.
_RUNNER = (sys.executable, "-P", "-m", "kiin.site.errand")
# Each holds a thread that answers requests, and connections to the database.
MOST_AT_ONCE = 1
_SECONDS_FOR_A_PLACE = 5
_MOST_SECONDS = 600

_places = threading.BoundedSemaphore(MOST_AT_ONCE)

logger = logging.getLogger(__name__)


def run(job: Callable[[], T]) -> T:
    """The job and its answer are pickled, and its refusal is raised here. Starting takes about a second."""
    club = settings.KIIN_FOLDER, {"KIIN_DEMO": settings.KIIN_DEMO}
    order = pickle.dumps(club) + pickle.dumps(job)
    answer = pickle.loads(_answer_to(order))
    if isinstance(answer, Exception):
        raise answer
    return cast(T, answer)


def _answer_to(order: bytes) -> bytes:
    if not _places.acquire(timeout=_SECONDS_FOR_A_PLACE):
        raise refusal("ledger_busy")
    try:
        done = children.run(_RUNNER, order, _MOST_SECONDS, stdout=subprocess.PIPE)
    except subprocess.TimeoutExpired:
        logger.error("Work on a sheet was stopped after %d seconds", _MOST_SECONDS)
        raise refusal("not_confirmed") from None
    finally:
        _places.release()
    done.check_returncode()
    return done.stdout
