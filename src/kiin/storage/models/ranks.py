"""What has happened that bears on chu shogi ranks. Rows are added and, but for tenures, never removed."""

import msgspec
from django.db import models

from kiin.games.protocol import BLACK, WHITE
from kiin.records.protocol import Fault
from kiin.rulings import Ruling
from kiin.storage.models.events import Board, Event
from kiin.storage.models.games import Game
from kiin.storage.models.members import Member
from kiin.storage.models.rank_revisions import InForce, Published, RankRevision

CORRECTABLE = ("black_id", "white_id", "handicap", "winner", "how", "kind", "day", "at", "is_void")


class How(models.TextChoices):
    PLAYED = "played"
    FOUL = "foul"
    WALKOVER = "walkover"
    ADJUDICATED = "adjudicated"
    VOID = "void"


class OfficialResult(models.Model):
    """Results count in the order of `at`, and then of entry. `winner` is a side, or blank.

    The levels are the only columns that change: the last rebuild leaves the players' ranks there. A revision
    stages them in the `restated` columns, which hold in their place once it is published.
    """

    board = models.ForeignKey(Board, models.PROTECT, null=True, related_name="results")
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="official_result")
    black = models.ForeignKey(Member, models.PROTECT, related_name="+")
    white = models.ForeignKey(Member, models.PROTECT, related_name="+")
    handicap = models.CharField(max_length=8)
    winner = models.CharField(max_length=5, blank=True)
    how = models.CharField(max_length=12, choices=How)
    kind = models.CharField(max_length=16)
    occasion = models.TextField(blank=True)
    key = models.UUIDField(null=True)
    edition_number = models.IntegerField(null=True)
    began = models.DateField(null=True)
    day = models.DateField()
    at = models.DateTimeField()
    entered_by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    black_level = models.SmallIntegerField(default=0)
    white_level = models.SmallIntegerField(default=0)
    restated_by = models.ForeignKey(RankRevision, models.PROTECT, null=True, related_name="+")
    restated_black = models.SmallIntegerField(default=0)
    restated_white = models.SmallIntegerField(default=0)
    revision = models.ForeignKey(RankRevision, models.PROTECT, null=True, related_name="+")

    objects = Published()

    is_void = False

    def corrected(self) -> "OfficialResult":
        """Takes on its last correction, in memory only."""
        for correction in self.corrections.all():
            correction.apply_to(self)
        return self

    @property
    def victor(self) -> Member | None:
        return {BLACK: self.black, WHITE: self.white}.get(self.winner)


class ResultCorrection(models.Model):
    """The result as it counts from now on. The last one holds."""

    result = models.ForeignKey(OfficialResult, models.PROTECT, related_name="corrections")
    revision = models.ForeignKey(RankRevision, models.PROTECT, related_name="+")
    black = models.ForeignKey(Member, models.PROTECT, related_name="+")
    white = models.ForeignKey(Member, models.PROTECT, related_name="+")
    handicap = models.CharField(max_length=8)
    winner = models.CharField(max_length=5, blank=True)
    how = models.CharField(max_length=12, choices=How)
    kind = models.CharField(max_length=16)
    day = models.DateField()
    at = models.DateTimeField()
    is_void = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def apply_to(self, result: OfficialResult) -> OfficialResult:
        for name in CORRECTABLE:
            setattr(result, name, getattr(self, name))
        return result


class Subject(models.TextChoices):
    RECORD = "record"
    FOUL = "foul"


class Finding(models.Model):
    """A record handed in, a foul reported, or a decision on either. The last on each subject holds."""

    result = models.ForeignKey(OfficialResult, models.PROTECT, related_name="findings")
    subject = models.CharField(max_length=8, choices=Subject)
    state = models.CharField(max_length=8, db_index=True)
    ruling_data = models.JSONField()
    reason = models.TextField(blank=True)
    file_name = models.TextField(blank=True)
    file = models.BinaryField(null=True)
    moves_key = models.CharField(max_length=64, blank=True, db_index=True)
    fault_data = models.JSONField(null=True)
    by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", db_index=False)
    at = models.DateTimeField()
    revision = models.ForeignKey(RankRevision, models.PROTECT, null=True, related_name="+")

    objects = Published()

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)

    @property
    def fault(self) -> Fault | None:
        return msgspec.convert(self.fault_data, Fault) if self.fault_data else None


class RankAct(models.Model):
    """A rank given otherwise than by games or, with no `rank`, a step in a review for 六段.

    A rank that the member came with may have no date. `at` gives the order only: its day would move
    with the club's time zone.
    """

    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    code = models.CharField(max_length=20, db_index=True)
    rank = models.CharField(max_length=8, blank=True)
    ruling_data = models.JSONField()
    reason = models.TextField(blank=True)
    by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", db_index=False)
    day = models.DateField(null=True)
    at = models.DateTimeField(null=True)
    revision = models.ForeignKey(RankRevision, models.PROTECT, null=True, related_name="+")

    objects = InForce()

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)


class Award(models.Model):
    """A rank as it was first awarded, and as its diploma says. `cause` is the result that led to it."""

    member = models.ForeignKey(Member, models.PROTECT, related_name="+", db_index=False)
    rank = models.CharField(max_length=8)
    ruling_data = models.JSONField()
    day = models.DateField()
    at = models.DateTimeField()
    cause = models.ForeignKey(OfficialResult, models.PROTECT, null=True, related_name="awards")
    revision = models.ForeignKey(RankRevision, models.PROTECT, null=True, related_name="+")

    objects = InForce()

    class Meta:
        indexes = [models.Index(fields=["member", "rank"])]

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)


class Tenure(models.Model):
    """The days at whose end a member held a rank, by the last rebuild. `until` is the first day without it.

    `date.min` stands for no date, and `date.max` for no end.
    """

    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    level = models.SmallIntegerField()
    since = models.DateField()
    until = models.DateField()

    class Meta:
        indexes = [models.Index(fields=["-level", "since", "member", "until"])]


class RankWithdrawal(models.Model):
    """An act or an award that no longer holds."""

    revision = models.ForeignKey(RankRevision, models.PROTECT, related_name="withdrawals")
    act = models.OneToOneField(RankAct, models.CASCADE, null=True, related_name="withdrawal")
    award = models.OneToOneField(Award, models.PROTECT, null=True, related_name="withdrawal")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(act=None) ^ models.Q(award=None), name="one_thing_withdrawn"
            )
        ]


class TitleChange(models.Model):
    """A correction gave a closed event another winner, or none."""

    revision = models.ForeignKey(RankRevision, models.PROTECT, related_name="+")
    event = models.ForeignKey(Event, models.PROTECT, related_name="title_changes")
    before = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    after = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
