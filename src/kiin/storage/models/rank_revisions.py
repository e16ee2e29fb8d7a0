"""Imports and corrections of chu shogi ranks, whose rows are stored first and published together."""

from typing import TypeVar

import msgspec
from django.db import models

from kiin.rulings import Ruling
from kiin.storage.models.members import Member

M = TypeVar("M", bound=models.Model)


class RankRevision(models.Model):
    """`member` is the one whose rank it is about, if there is just one."""

    is_published = models.BooleanField(default=False, db_index=True)
    ruling_data = models.JSONField()
    reason = models.TextField(blank=True)
    member = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", db_index=False)
    at = models.DateTimeField()

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)


class RankRebuildDue(models.Model):
    """Something was appended that touches too many games to be weighed in its own unit."""


class Published(models.Manager[M]):
    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().exclude(revision__in=RankRevision.objects.filter(is_published=False))


class InForce(Published[M]):
    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(withdrawal=None)
