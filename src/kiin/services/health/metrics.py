"""Every figure of the club in one answer.

Processes share one port, so a scrape cannot choose among them. Each stores its own meters every few
seconds, and whichever is asked answers for all.
"""

import os
import socket
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import timedelta
from typing import Any

import msgspec
from django.db import Error, connection
from django.db.models.functions import Now
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from kiin.rulings import Refused
from kiin.services.health import disk, figures
from kiin.services.store import writer
from kiin.storage import meters
from kiin.storage.models import Readings

SHARED_EVERY_SECONDS = 5
_LAPSE = timedelta(seconds=3 * SHARED_EVERY_SECONDS)

# A name, its meaning and its type, and each sample's name, labels and value.
_Family = tuple[str, str, str, list[tuple[str, dict[str, str], float]]]


class Everything(Collector):
    def collect(self) -> Iterator[Metric]:
        # Stored before it is shown, or the next scrape could get a lower count from another process.
        own = share()
        try:
            others = Readings.objects.filter(at__gt=Now() - _LAPSE).exclude(**_this_process())
            stored = list(others.order_by("host", "pid").values_list("families", flat=True))
            club = list(figures.of_the_club())
        except Error:
            connection.close()
            stored, club = [], []
        yield GaugeMetricFamily("kiin_database_up", "Whether the database can be read", bool(club))
        yield from club
        yield from _merged([own, *(msgspec.json.decode(each, type=list[_Family]) for each in stored)])


def share() -> list[_Family]:
    """Stores this process's readings if it can, and answers them."""

    def unit() -> None:
        Readings.objects.filter(at__lte=Now() - _LAPSE).delete()
        text = msgspec.json.encode(readings).decode()
        Readings.objects.update_or_create({"families": text, "at": Now()}, **_this_process())

    readings = _read_meters()
    with suppress(Refused):
        writer.run(unit)
    return readings


def withdraw() -> None:
    """Part of a unit, as this process stops."""
    Readings.objects.filter(**_this_process()).delete()


def _this_process() -> dict[str, Any]:
    return {"host": socket.gethostname(), "pid": str(os.getpid())}


def _read_meters() -> list[_Family]:
    meters.DISK_FREE.set(disk.free_bytes())
    meters.QUEUE.set(writer.waiting)
    whose = _this_process()
    return [
        (
            family.name,
            family.documentation,
            family.type,
            [
                (sample.name, sample.labels | whose, sample.value)
                for sample in family.samples
                if not sample.name.endswith("_created")
            ],
        )
        for family in meters.OWN.collect()
    ]


def _merged(processes: Iterable[list[_Family]]) -> Iterable[Metric]:
    merged: dict[str, Metric] = {}
    for families in processes:
        for name, meaning, kind, samples in families:
            family = merged.setdefault(name, Metric(name, meaning, kind))
            for sample in samples:
                family.add_sample(*sample)
    return merged.values()
