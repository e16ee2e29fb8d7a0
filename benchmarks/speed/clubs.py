"""Building a club and measuring it. A process can open only one, so each job has a process of its own."""

import os
import pickle
import re
import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path

from benchmarks.speed.meter import least, meter
from kiin.site.club import open_club
from tests.access import conditions


def build(folder, size, seed):
    """Answers the costs of its imports, as `measure` would."""
    unfinished = folder.with_name(f"{folder.name}.part")
    shutil.rmtree(unfinished, ignore_errors=True)
    costs = _apart(_build, unfinished, size, seed)
    unfinished.rename(folder)
    return {("Python", f"import {kind}", True): cost for kind, cost in costs.items()}


def measure(folder, size, chosen, tries=5):
    """On a copy. Answers each cost, or why there is none, by interface, name and whether it is whole."""
    with tempfile.TemporaryDirectory(prefix="kiin-speed-") as scratch:
        return _apart(_measure, shutil.copytree(folder, Path(scratch, "club")), size, chosen, tries)


def is_chosen(pattern, is_quick, feature):
    return re.search(pattern, f"{feature.interface} {feature.name}") and not (is_quick and feature.is_whole)


def _apart(job, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


@contextmanager
def opened(folder):
    os.environ.pop("KIIN_DATABASE_URL", None)
    os.environ["KIIN_RATE_LIMITS"] = "off"
    conditions.set_up(shift := conditions.shift_to_november())
    meter.start()
    with open_club(folder, KIIN_RATE_LIMITS=False):
        yield shift


def _build(folder, size, seed):
    with opened(folder):
        # Django is set up only now.
        from benchmarks.speed import building

        return building.fill(folder, size, seed)


def features_of(folder, size, shift):
    from benchmarks.speed import other_ways, seasons, ways_in
    from kiin.services import presence
    from kiin.storage.models import Member
    from tests.access.objects import people

    people.recall_personas()
    for member_id in Member.objects.order_by("-id").values_list("id", flat=True)[: size.online]:
        presence.arrive(member_id)
    yield from other_ways.features(folder, shift)
    yield from ways_in.features(pickle.loads((folder / "stock.pickle").read_bytes()))
    yield from seasons.features()


def _measure(folder, size, chosen, tries):
    found = {}
    with opened(folder) as shift:
        for feature in filter(chosen, features_of(folder, size, shift)):
            try:
                costs = least(feature, tries)
            except Exception as fault:  # noqa: BLE001
                # One that is broken must not cost the figures of all the others.
                costs = {"": repr(fault)}
            for stage, cost in costs.items():
                found[feature.interface, f"{feature.name} {stage}".strip(), feature.is_whole] = cost
    return found
