"""Challenges, games and the log."""

import msgspec
from django.db import models
from django.utils import timezone

from kiin.referee.state import PLAYING, Outcome
from kiin.referee.terms import Proposal, Terms
from kiin.storage.models.members import Member


class Challenge(models.Model):
    """A challenge that still stands. With no opponent it is open to all."""

    challenger = models.ForeignKey(Member, models.CASCADE, related_name="+")
    opponent = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    proposal_data = models.JSONField()
    is_timed = models.BooleanField()
    created_at = models.DateTimeField(default=timezone.now)

    @property
    def proposal(self) -> Proposal:
        return msgspec.convert(self.proposal_data, Proposal)


class Game(models.Model):
    """What was fixed at the start, and a summary for lists. The log has the game itself."""

    black = models.ForeignKey(Member, models.PROTECT, related_name="+", db_index=False)
    white = models.ForeignKey(Member, models.PROTECT, related_name="+", db_index=False)
    black_rating = models.IntegerField(null=True)
    white_rating = models.IntegerField(null=True)
    ledger_place = models.BigIntegerField(null=True)
    terms_data = models.JSONField()
    is_rated = models.BooleanField()
    is_timed = models.BooleanField()
    by_nigiri = models.BooleanField()
    started_at = models.DateTimeField(default=timezone.now)

    phase = models.CharField(max_length=10, default=PLAYING)
    is_referred = models.BooleanField(default=False)
    outcome_data = models.JSONField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["phase"]),
            models.Index(fields=["black", "phase"]),
            models.Index(fields=["white", "phase"]),
        ]

    @property
    def terms(self) -> Terms:
        return msgspec.convert(self.terms_data, Terms)

    @property
    def outcome(self) -> Outcome | None:
        return msgspec.convert(self.outcome_data, Outcome) if self.outcome_data else None


class Conditional(models.Model):
    """A player's prepared lines. They hold only for the position after `ply` moves."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="+", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    ply = models.IntegerField()
    lines = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "member"], name="one_set_of_lines")]


class LogEntry(models.Model):
    """One event, as JSON. Two writers cannot both fill a game's next number."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="+", db_index=False)
    number = models.IntegerField()
    event = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_event_in_each_place")]
