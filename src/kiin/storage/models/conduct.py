"""Blocks between members, and the messages that they report."""

from django.db import models
from django.utils import timezone

from kiin.storage.models.games import Game
from kiin.storage.models.members import Member


class Block(models.Model):
    member = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(Member, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "blocked"], name="one_block_of_a_member")]


class MessageKind(models.TextChoices):
    CHAT = "chat"
    REMARK = "remark"


class Report(models.Model):
    """`number` is the message's place in the game's chat, or the remark's id.

    `text` is a copy, as a remark's writer may delete it. The copy and the note are emptied once decided.
    """

    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    written_by = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=6, choices=MessageKind)
    number = models.BigIntegerField()
    text = models.TextField(blank=True)
    note = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now)
    is_open = models.BooleanField(default=True, db_index=True)
