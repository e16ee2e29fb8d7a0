"""Results that count, and the Go ratings that follow from them."""

import msgspec
from django.db import models
from django.utils import timezone

from kiin.rulings import Ruling
from kiin.storage.models.games import Game
from kiin.storage.models.members import Member


class Result(models.Model):
    """The result that counts, apart from the one on the board. Ids give results one order across the club."""

    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="result")
    black = models.ForeignKey(Member, models.PROTECT, related_name="+")
    white = models.ForeignKey(Member, models.PROTECT, related_name="+")
    winner = models.CharField(max_length=5)
    terms_data = models.JSONField()
    at = models.DateTimeField(default=timezone.now)


class RatingChange(models.Model):
    """A member's first change has no result and nothing before it."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="rating_changes")
    result = models.ForeignKey(Result, models.PROTECT, null=True, related_name="changes")
    before = models.IntegerField(null=True)
    after = models.IntegerField()
    ruling_data = models.JSONField()
    at = models.DateTimeField(default=timezone.now)

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)

    @property
    def difference(self) -> int | None:
        return None if self.before is None else self.after - self.before


class Standing(models.Model):
    """The sum of a member's rating changes."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="standing")
    rating = models.IntegerField(db_index=True)
    wins = models.IntegerField(default=0)
    losses = models.IntegerField(default=0)
