"""The library: records, the positions in them, players' remarks, and links to results."""

from django.db import models
from django.utils import timezone

from kiin.storage.engines import engine
from kiin.storage.models.games import Game
from kiin.storage.models.league import Fixture
from kiin.storage.models.members import Member
from kiin.storage.models.ratings import Result


class Record(models.Model):
    """An upload, or the index card of a club game. That has no text or names: its log and members do.

    `seq` is the state of the club game that the card was made from. `date` is ISO, perhaps cut short.
    `size` is what an upload counts for against the quota, in bytes.
    """

    source = models.OneToOneField(Game, models.PROTECT, null=True, related_name="card")
    seq = models.IntegerField(default=0)
    uploader = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    game = models.CharField(max_length=16)
    rules = models.CharField(max_length=32, blank=True)
    fingerprint = models.CharField(max_length=32, db_index=True)
    moves = models.IntegerField()
    date = models.CharField(max_length=10, blank=True)
    winner = models.CharField(max_length=5, blank=True)
    result = models.TextField(blank=True)
    black = models.TextField(blank=True)
    white = models.TextField(blank=True)
    event = models.TextField(blank=True)
    black_key = models.TextField(blank=True)
    white_key = models.TextField(blank=True)
    event_key = models.TextField(blank=True)
    file = models.TextField(blank=True)
    size = models.IntegerField(default=0)
    # Last, so that a search need not read past it.
    text = models.TextField(blank=True)

    class Meta:
        # A search reads these, and not the records themselves.
        indexes = [
            models.Index(fields=["date", "id", "game", "winner"]),
            models.Index(fields=["black_key"]),
            models.Index(fields=["white_key"]),
            models.Index(fields=["event_key"]),
        ]

    @property
    def names(self) -> tuple[str, str]:
        return (self.source.black.name, self.source.white.name) if self.source else (self.black, self.white)


class Sighting(models.Model):
    """A position that a record's main line first reaches after `number` moves."""

    position = models.BigIntegerField(db_index=True)
    record = models.ForeignKey(Record, models.CASCADE, related_name="sightings")
    number = models.IntegerField()

    @classmethod
    def add_all(cls, record: Record, positions: dict[int, int]) -> None:
        """Making a model for each row would hold the writer several times as long."""
        rows = [(position, record.id, number) for position, number in positions.items()]
        engine().append(cls._meta.db_table, ("position", "record_id", "number"), rows)


class Remark(models.Model):
    """A player's comment on the position that `moves` lead to from a node of their game."""

    record = models.ForeignKey(Record, models.CASCADE, related_name="remarks")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    node = models.IntegerField()
    moves = models.JSONField()
    text = models.TextField(blank=True)


class Attachment(models.Model):
    """An officer's word that a record is that of a Go result, or of a league game."""

    record = models.OneToOneField(Record, models.CASCADE, related_name="attachment")
    result = models.OneToOneField(Result, models.CASCADE, null=True, related_name="attachment")
    fixture = models.OneToOneField(Fixture, models.CASCADE, null=True, related_name="attachment")
    officer = models.ForeignKey(Member, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(result=None) ^ models.Q(fixture=None), name="attached_to_one_thing"
            )
        ]
