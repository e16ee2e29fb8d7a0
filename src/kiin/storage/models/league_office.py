"""The league secretary's papers: requests, decisions, what happened elsewhere, and the accounts."""

import msgspec
from django.db import models

from kiin.rulebooks.postal_league.legs import Meeting
from kiin.rulings import Ruling
from kiin.storage.models.league import Entrance, Honour, Term
from kiin.storage.models.members import Member


class RequestKind(models.TextChoices):
    WITHDRAWAL = "withdrawal"
    PAUSE = "pause"
    DELAY = "delay"


class Request(models.Model):
    """`is_approved` is None until the secretary answers. `note` is for the secretary alone."""

    entrance = models.ForeignKey(Entrance, models.PROTECT, related_name="requests")
    kind = models.CharField(max_length=10, choices=RequestKind)
    first_day = models.DateField(null=True)
    last_day = models.DateField(null=True)
    note = models.TextField(blank=True)
    entered_by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", db_index=False)
    day = models.DateField()
    is_approved = models.BooleanField(null=True)


class Decision(models.Model):
    """Never changed. With no member it concerns everybody, and with a class, that member's classmates too.

    `officer` is None where Kiin or the member acted. Only the member and the secretary see the `reason`.
    """

    term = models.ForeignKey(Term, models.PROTECT, null=True, related_name="decisions")
    member = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    class_number = models.IntegerField(null=True)
    officer = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", db_index=False)
    code = models.CharField(max_length=40, db_index=True)
    ruling_data = models.JSONField()
    reason = models.TextField(blank=True)
    day = models.DateField()

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)


class CountedResult(models.Model):
    """What counts for a game in place of its board. The last holds, and one imported has no `decision`."""

    term = models.ForeignKey(Term, models.PROTECT, related_name="counted_results")
    class_number = models.IntegerField()
    leg = models.IntegerField()
    black_seed = models.IntegerField()
    white_seed = models.IntegerField()
    result = models.CharField(max_length=10)
    decision = models.OneToOneField(Decision, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["id"]

    @property
    def meeting(self) -> Meeting:
        return Meeting(self.leg, self.black_seed, self.white_seed)


class Annulment(models.Model):
    honour = models.OneToOneField(Honour, models.PROTECT, primary_key=True, related_name="annulment")
    day = models.DateField()


class OutsideKind(models.TextChoices):
    OFFENCE = "offence_elsewhere"
    POSTCARD_MEIJIN_CLASS = "postcard_meijin_class"
    RECOGNITION = "recognised"


class OutsideRecord(models.Model):
    """Something that happened outside the league, and bears on entering it."""

    decision = models.OneToOneField(Decision, models.PROTECT, primary_key=True, related_name="+")
    day = models.DateField()
    is_struck = models.BooleanField(default=False)


class LedgerKind(models.TextChoices):
    FEE = "fee"
    DONATION = "donation"
    OTHER_INCOME = "other_income"
    COST = "cost"


class LedgerLine(models.Model):
    """`amount` is in yen. A line that was a mistake is struck out, and stays on view.

    `key` is that of the form that made it, so that a form sent twice makes one line.
    """

    key = models.UUIDField(null=True, unique=True)
    term = models.ForeignKey(Term, models.PROTECT, related_name="ledger")
    kind = models.CharField(max_length=12, choices=LedgerKind)
    member = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    amount = models.IntegerField()
    note = models.TextField(blank=True)
    day = models.DateField()
    is_struck = models.BooleanField(default=False)
