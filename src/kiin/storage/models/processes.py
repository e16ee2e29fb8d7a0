"""What the serving processes tell each other, and uploads on their way in."""

from django.db import models


class Process(models.Model):
    """`beat` is the clocks' time up to which it has stored every action that it was sent.

    `silent_pages` has the games whose deadline has passed while a page that it serves was silent, each with
    when that page was last heard.
    """

    beat = models.BigIntegerField()
    # Others tell by this that it is alive, whatever their clocks say.
    beats = models.BigIntegerField(default=0)
    silent_pages = models.JSONField(default=list)
    has_left = models.BooleanField(default=False)


class Presence(models.Model):
    """A member has a socket on this process: at a game that they play, or with game 0, anywhere."""

    process = models.BigIntegerField()
    member = models.BigIntegerField()
    game = models.BigIntegerField()
    is_page = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "member", "process"], name="one_presence")]


class Signal(models.Model):
    """Something that other processes must hear of, and that is not in the games' log."""

    sender = models.CharField(max_length=16)
    topic = models.CharField(max_length=16)
    data = models.JSONField()
    at = models.DateTimeField(auto_now_add=True)


class UploadPiece(models.Model):
    """`member` is no foreign key, as a piece is soon dropped and is no part of a member's record."""

    member = models.BigIntegerField()
    purpose = models.CharField(max_length=8)
    key = models.TextField()
    end = models.BigIntegerField()
    at = models.DateTimeField()
    data = models.BinaryField()

    class Meta:
        indexes = [models.Index(fields=["member", "purpose"])]
