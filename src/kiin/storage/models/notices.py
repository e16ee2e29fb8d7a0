"""What a member is told."""

import msgspec
from django.db import models

from kiin.rulings import Ruling
from kiin.storage.models.games import Game
from kiin.storage.models.members import Member


class Notice(models.Model):
    member = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    ruling_data = models.JSONField()
    game = models.ForeignKey(Game, models.PROTECT, null=True, related_name="+", db_index=False)
    at = models.DateTimeField()
    is_read = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["member", "is_read"])]

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)
