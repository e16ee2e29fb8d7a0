"""The club's own settings and editions, and its officers' acts."""

from typing import Any

import msgspec
from django.db import models
from django.utils import timezone

from kiin.catalogue.editions import SHELVES
from kiin.files.names import MOST_CHARACTERS
from kiin.storage.models.members import Member


class Club(models.Model):
    """There is one row."""

    name = models.CharField(max_length=MOST_CHARACTERS, blank=True)
    time_zone = models.TextField(default="Asia/Tokyo")
    language = models.CharField(max_length=2, default="ja")
    books_off = models.JSONField(default=list)
    # Rises with each change to the editions, so that a process knows when to read them again.
    revision = models.IntegerField(default=0)
    needs_approval = models.BooleanField(default=False)
    # SQLite skips a write that changes nothing, and a probe must show whether the disk works.
    probes = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_club")]


class StoredEdition(models.Model):
    """An edition after the first. One that is withdrawn stays, and its number is not used again.

    `is_weighed` says that its look-back has been awarded, in a book that has one.
    """

    book = models.CharField(max_length=20)
    number = models.IntegerField()
    first_day = models.DateField()
    # JSON as text, since PostgreSQL would put the rows of its tables in another order.
    data = models.TextField()
    reason = models.TextField()
    adopted_at = models.DateTimeField()
    withdrawn_at = models.DateTimeField(null=True)
    is_weighed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["book", "number"], name="one_edition_of_a_number")]

    @property
    def edition(self) -> Any:
        return msgspec.json.decode(self.data, type=type(SHELVES[self.book].first))


class OfficerAct(models.Model):
    officer = models.ForeignKey(Member, models.PROTECT, related_name="+")
    code = models.CharField(max_length=40)
    facts = models.JSONField()
    at = models.DateTimeField(default=timezone.now)
