"""The Go ledger, which is only appended to, and the ratings that follow from it."""

from typing import Self

import msgspec
from django.db import models
from django.utils import timezone

from kiin.rulings import Ruling
from kiin.storage.models.games import Game
from kiin.storage.models.members import Member


class Revisions(models.QuerySet["Revision"]):
    def corrections(self) -> Self:
        """Only a correction has a reason."""
        return self.filter(is_published=True).exclude(reason="")


class Revision(models.Model):
    """An import, a correction or a rebuild. Its rows count only once it is published.

    `moves` has each member whom a correction moved, with their rating and place before and after.
    """

    officer = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    reason = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now)
    is_published = models.BooleanField(default=False)
    # Last, so that a search need not read past it.
    moves = models.JSONField(default=list)

    objects = Revisions.as_manager()


class Results(models.QuerySet["Result"]):
    def published(self) -> Self:
        return self.exclude(revision__in=Revision.objects.filter(is_published=False))

    def latest_versions(self) -> Self:
        """Each result once, as it now stands. Those that are void are among them."""
        later = Result.objects.published().filter(
            number=models.OuterRef("number"), id__gt=models.OuterRef("id")
        )
        return self.published().filter(~models.Exists(later))


class Result(models.Model):
    """The result that counts, apart from the one on the board.

    A correction is a later row with the same `number`, the first row's id. With no `winner` it is void.
    `began` is the ledger's place at the start of a game that was played here.
    """

    number = models.IntegerField(db_index=True)
    day = models.DateField()
    black = models.ForeignKey(Member, models.PROTECT, related_name="+", db_index=False)
    white = models.ForeignKey(Member, models.PROTECT, related_name="+", db_index=False)
    winner = models.CharField(max_length=5, blank=True)
    stones = models.SmallIntegerField()
    komi = models.FloatField()
    edition = models.SmallIntegerField()
    began = models.BigIntegerField(null=True)
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="result")
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="results")

    objects = Results.as_manager()

    class Meta:
        indexes = [models.Index(fields=[*player, "day", "number"]) for player in ((), ("black",), ("white",))]


class RatingStart(models.Model):
    """A declared rank or an imported rating. The latest counts. With no `day`, it precedes all results."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="rating_starts")
    rating = models.IntegerField()
    day = models.DateField(null=True)
    ruling_data = models.JSONField()
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="starts")
    at = models.DateTimeField(default=timezone.now)

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)


class Standing(models.Model):
    """Where the replay of the ledger leaves a member."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="standing")
    rating = models.IntegerField()
    wins = models.IntegerField(default=0)
    losses = models.IntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["rating", "member"])]


class RatingHistory(models.Model):
    """A member's steps in the replay, packed: a rebuild writes a row for each member, not for each result."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="+")
    steps = models.BinaryField()


class RatingTimeline(models.Model):
    """A member's rating by the day. It is apart from the steps, so that a past ranking need not read them."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="+")
    ratings = models.BinaryField()
