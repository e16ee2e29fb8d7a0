"""Chu shogi events: who plays in them, their rounds, and each round's boards."""

import msgspec
from django.db import models

from kiin.rulebooks.chushogi_ranks.criteria import Criterion
from kiin.storage.models.games import Game
from kiin.storage.models.members import Member


class Event(models.Model):
    """The `number`th of its series. `dan_entrants` is as of its first game, and `closed_on` of its last.

    One that was imported has no `system`, entries or boards.
    """

    name = models.TextField()
    series = models.TextField()
    number = models.IntegerField()
    kind = models.CharField(max_length=16)
    system = models.CharField(max_length=16)
    key = models.UUIDField(null=True)
    is_online = models.BooleanField()
    edition_number = models.IntegerField()
    criteria_data = models.JSONField(default=list)
    approved_on = models.DateField(null=True)
    rounds_paired = models.IntegerField(default=0)
    dan_entrants = models.IntegerField(default=0)
    winner = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    closed_on = models.DateField(null=True)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "number"], name="one_event_of_a_number")]

    @property
    def criteria(self) -> list[Criterion]:
        return msgspec.convert(self.criteria_data, list[Criterion])


class EventEntry(models.Model):
    """Seeds go by `rank`, which is fixed when the first round is paired, and then by order of entry.

    Closing a meeting puts the rank held at its first game there, as it may be entered long afterwards.
    """

    event = models.ForeignKey(Event, models.PROTECT, related_name="entries", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, related_name="+")
    rank = models.CharField(max_length=8, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "member"], name="one_entry_in_an_event")]


class Board(models.Model):
    """With no White it is a bye. With no Black either, it only keeps its place in a knock-out."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="boards")
    round = models.IntegerField()
    last_day = models.DateField()
    black = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    white = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    handicap = models.CharField(max_length=8)
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="board")
