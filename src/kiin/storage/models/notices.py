"""What a member is told."""

import msgspec
from django.db import models

from kiin.rulings import Ruling
from kiin.storage.models.games import Game
from kiin.storage.models.mail import Circular, Topic
from kiin.storage.models.members import Member


class Notice(models.Model):
    """`once` names a notice that a member gets only one time.

    `quotes` is the member whose words and address it passes on. It goes when they leave.
    """

    once = models.TextField(null=True)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    quotes = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    ruling_data = models.JSONField()
    game = models.ForeignKey(Game, models.PROTECT, null=True, related_name="+", db_index=False)
    at = models.DateTimeField()
    is_read = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["member", "is_read"])]
        constraints = [models.UniqueConstraint(fields=["once", "member"], name="one_such_notice")]

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)


class Announcement(models.Model):
    """What the whole club is told. The members up to `next_member_id`, if any, have yet to hear it."""

    ruling_data = models.JSONField()
    topic = models.CharField(max_length=12, choices=Topic, null=True)
    circular = models.ForeignKey(Circular, models.PROTECT, null=True, related_name="+", db_index=False)
    at = models.DateTimeField()
    next_member_id = models.BigIntegerField(null=True)

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)
