"""The figures of the whole club, which the database gives."""

from collections.abc import Iterator

from django.db.models import Count, Min, Q
from prometheus_client.core import GaugeMetricFamily, Metric

from kiin.referee.clock import SECOND
from kiin.services import clock, games, presence
from kiin.services.health import backups, troubles
from kiin.services.mail import deliveries
from kiin.storage.models import Concern, Delivery, Game, Letter


def of_the_club() -> Iterator[Metric]:
    counts = Game.objects.filter(phase__in=games.UNFINISHED).aggregate(
        live=Count("id", filter=Q(is_timed=True)), correspondence=Count("id", filter=Q(is_timed=False))
    )
    yield _by("kind", counts, "kiin_games", "Unfinished games")
    yield GaugeMetricFamily("kiin_members_online", "Members with a socket open", len(presence.online()))

    mail = Letter.objects.filter(delivery=Delivery.WAITING).aggregate(count=Count("id"), first=Min("made_at"))
    waited = (clock.wall() - mail["first"]) / SECOND if mail["count"] else 0
    failed = deliveries.unseen_failures().count()
    yield GaugeMetricFamily("kiin_mail_waiting", "Letters not yet sent", mail["count"])
    yield GaugeMetricFamily("kiin_mail_oldest_seconds", "How long the oldest letter has waited", waited)
    yield GaugeMetricFamily("kiin_mail_failed", "Failed letters that no officer has dismissed", failed)

    made_at = (backups.last_made_at() or 0) / SECOND
    yield GaugeMetricFamily("kiin_last_backup_timestamp_seconds", "When the last daily one was made", made_at)
    told = [each.concern for each in troubles.told()]
    counts = {concern: told.count(concern) for concern in Concern.values}
    yield _by("concern", counts, "kiin_warnings", "Warnings that officers are shown")


def _by(label: str, values: dict[str, int], name: str, meaning: str) -> Metric:
    family = GaugeMetricFamily(name, meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
