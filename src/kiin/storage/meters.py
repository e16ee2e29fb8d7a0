"""What this process measures of its own work. Moves are counted once for each commit."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from kiin.referee.events import Moved
from kiin.referee.match import Entry

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

OWN = CollectorRegistry()
ProcessCollector(registry=OWN)
SOCKETS = Gauge("kiin_sockets", "Open WebSockets", registry=OWN)
REQUESTS = Histogram("kiin_request_seconds", "Time to answer", ["status"], buckets=_SECONDS, registry=OWN)
MOVES = Counter("kiin_moves", "Moves stored", registry=OWN)
COMMITS = Histogram("kiin_commit_seconds", "Time to run and store a batch", buckets=_SECONDS, registry=OWN)
FAILED_COMMITS = Counter("kiin_failed_commits", "Batches of which nothing was stored", registry=OWN)
QUEUE = Gauge("kiin_writer_queue", "Units that wait for the writer", registry=OWN)
DISK_FREE = Gauge("kiin_disk_free_bytes", "Room on the data folder's disk", registry=OWN)


def committed(seconds: float, appended: list[Entry]) -> None:
    COMMITS.observe(seconds)
    MOVES.inc([type(event) for event, _ in appended].count(Moved))
