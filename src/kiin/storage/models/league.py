"""The league's terms, who plays in them, and their games and honours."""

import msgspec
from django.db import models

from kiin.catalogue.editions import LEAGUE_EDITIONS
from kiin.rulebooks.postal_league.edition import Edition, Plan
from kiin.rulebooks.postal_league.legs import Leg, Meeting, legs
from kiin.rulebooks.postal_league.table import PLAYING
from kiin.rulings import Ruling
from kiin.storage.models.games import Game
from kiin.storage.models.members import Member


class Term(models.Model):
    """`edits` are the secretary's changes to the draft, in order: an entry's id, a class and a seed."""

    number = models.IntegerField(primary_key=True)
    year = models.IntegerField()
    plan_name = models.CharField(max_length=1)
    edition_number = models.IntegerField()
    fee = models.IntegerField()
    imported_order = models.JSONField(default=list)
    edits = models.JSONField(default=list)
    method_data = models.JSONField(null=True)
    issued_on = models.DateField(null=True)
    legs_started = models.IntegerField(default=0)
    legs_closed = models.IntegerField(default=0)
    closed_on = models.DateField(null=True)
    is_imported = models.BooleanField(default=False)

    # For a preview. It is never stored.
    supposed_edition: Edition | None = None

    @property
    def plan(self) -> Plan:
        return "A" if self.plan_name == "A" else "B"

    @property
    def edition(self) -> Edition:
        return self.supposed_edition or LEAGUE_EDITIONS.numbered(self.edition_number)

    @property
    def legs(self) -> list[Leg]:
        return legs(self.edition, self.plan, self.year)

    @property
    def leg_count(self) -> int:
        return len(self.edition.last_days[self.plan])

    @property
    def is_over(self) -> bool:
        return self.legs_closed == self.leg_count


class Admission(models.TextChoices):
    APPLIED = "applied"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    CANCELLED = "cancelled"


class Entrance(models.Model):
    """A member's entry for a term. The roster fills in the seat, and fixes the name and rank (9.4, 9.5)."""

    term = models.ForeignKey(Term, models.PROTECT, related_name="entrances", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, related_name="+")
    admission = models.CharField(max_length=10, choices=Admission, default=Admission.APPLIED)
    wants_meijin_class = models.BooleanField(default=False)
    is_transfer = models.BooleanField(default=False)
    entered_by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", db_index=False)

    class_number = models.IntegerField(null=True)
    seed = models.IntegerField(null=True)
    name = models.TextField(blank=True)
    rank = models.CharField(max_length=8, blank=True)
    working_data = models.JSONField(default=list)
    status = models.CharField(max_length=10, default=PLAYING)
    left_at = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["term", "member"], name="one_entry_in_a_term")]

    @property
    def working(self) -> list[Ruling]:
        return msgspec.convert(self.working_data, list[Ruling])


class Fixture(models.Model):
    """A league game that was started. One against a player who is already out never is.

    The columns from `moves` on are its pace, which follows from its log and is stored with each event.
    """

    game = models.OneToOneField(Game, models.PROTECT, primary_key=True, related_name="fixture")
    term = models.ForeignKey(Term, models.PROTECT, related_name="fixtures")
    leg = models.IntegerField()
    black = models.ForeignKey(Entrance, models.PROTECT, related_name="+", db_index=False)
    white = models.ForeignKey(Entrance, models.PROTECT, related_name="+", db_index=False)

    moves = models.IntegerField(default=0)
    turn_began_at = models.BigIntegerField()
    ended_at = models.BigIntegerField(null=True)
    answers_data = models.JSONField(default=list)
    has_slow_answer = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["black", "white", "leg"], name="one_game_in_a_leg")]

    @property
    def meeting(self) -> Meeting:
        return Meeting(self.leg, self.black.seed or 0, self.white.seed or 0)


class Honour(models.Model):
    """One from before the terms that are on record has no `entrance`."""

    entrance = models.ForeignKey(Entrance, models.PROTECT, null=True, related_name="honours")
    term_number = models.IntegerField()
    member = models.ForeignKey(Member, models.PROTECT, related_name="+")
    name = models.TextField()
    code = models.CharField(max_length=20)
    ruling_data = models.JSONField()

    @property
    def ruling(self) -> Ruling:
        return msgspec.convert(self.ruling_data, Ruling)
