"""Seconds of work on the club's data, done by another process so that no game waits for the GIL."""

import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar, cast

from django.conf import settings

T = TypeVar("T")

# -P keeps the server's working directory out of the import path.
_RUNNER = (sys.executable, "-P", "-m", "kiin.site.errand")


def run(job: Callable[[], T]) -> T:
    """The job and its answer are pickled, and its refusal is raised here. Starting takes about a second."""
    club = settings.KIIN_FOLDER, {"KIIN_DEMO": settings.KIIN_DEMO}
    order = pickle.dumps(club) + pickle.dumps(job)
    answer = pickle.loads(subprocess.run(_RUNNER, input=order, stdout=subprocess.PIPE, check=True).stdout)
    if isinstance(answer, Exception):
        raise answer
    return cast(T, answer)
