"""The outbox, and what has been read from the mailbox."""

import msgspec
from django.db import models

from kiin.rulings import Ruling
from kiin.storage.models.games import Game
from kiin.storage.models.members import MOST_IN_AN_ADDRESS, Member


class Topic(models.TextChoices):
    """What a member may choose not to get."""

    TURNS = "turns"
    RECEIPTS = "receipts"
    RESULTS = "results"
    LEAGUE = "league"
    REMINDERS = "reminders"
    CIRCULARS = "circulars"


class LetterKind(models.TextChoices):
    GAME = "game"
    NEWS = "news"
    STATUS = "status"
    CIRCULAR = "circular"
    CONFIRMATION = "confirmation"
    RESET = "reset"


class Delivery(models.TextChoices):
    WAITING = "waiting"
    SENT = "sent"
    FAILED = "failed"


class Circular(models.Model):
    """`key` is that of the form that made it, so that a form sent twice makes one."""

    key = models.UUIDField(null=True, unique=True)
    officer = models.ForeignKey(Member, models.PROTECT, related_name="+")
    readers = models.ManyToManyField(Member, related_name="circulars")
    subject = models.TextField()
    body = models.TextField()
    day = models.DateField()


class Letter(models.Model):
    """What a message is made from. Its words and its token are worked out when it is sent, and never stored.

    A game's letter shows the first `length` events, and the chat from `chat_from` to `chat_until`.
    `depth` counts the answers in a row that led to it with nothing being played. `quotes` is as a notice's.
    """

    member = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    address = models.EmailField(max_length=MOST_IN_AN_ADDRESS)
    kind = models.CharField(max_length=12, choices=LetterKind)
    quotes = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    rulings_data = models.JSONField(default=list)
    circular = models.ForeignKey(Circular, models.PROTECT, null=True, related_name="+", db_index=False)
    game = models.ForeignKey(Game, models.PROTECT, null=True, related_name="+", db_index=False)
    length = models.IntegerField(default=0)
    ply = models.IntegerField(default=0)
    seq = models.IntegerField(default=0)
    chat_from = models.IntegerField(default=0)
    chat_until = models.IntegerField(default=0)
    depth = models.IntegerField(default=0)
    is_bulk = models.BooleanField(default=False)
    made_at = models.BigIntegerField()

    delivery = models.CharField(max_length=8, choices=Delivery, default=Delivery.WAITING)
    attempts = models.IntegerField(default=0)
    next_try = models.BigIntegerField(default=0)
    problem = models.TextField(blank=True)
    is_dismissed = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["member", "game"]), models.Index(fields=["delivery", "is_bulk"])]

    @property
    def rulings(self) -> list[Ruling]:
        return msgspec.convert(self.rulings_data, list[Ruling])


class Received(models.Model):
    """A member's message that has had its effect, so that it has none a second time."""

    identity = models.CharField(max_length=64, primary_key=True)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    has_token = models.BooleanField()
    at = models.BigIntegerField()


class Mailbox(models.Model):
    """How far an IMAP folder has been read. `validity` is the folder's UIDVALIDITY.

    A check of the pipe waits with a row named for its token.
    """

    name = models.TextField(primary_key=True)
    validity = models.BigIntegerField(default=0)
    last_uid = models.BigIntegerField(default=0)
    emptied_on = models.DateField(null=True)
    problem = models.TextField(blank=True)
