"""The club's own settings, and its officers' acts."""

from django.db import models
from django.utils import timezone

from kiin.files.names import MOST_CHARACTERS
from kiin.storage.models.members import Member


class Club(models.Model):
    """There is one row. `heartbeat` is when the server was last known to be running a timed game."""

    name = models.CharField(max_length=MOST_CHARACTERS, blank=True)
    needs_approval = models.BooleanField(default=False)
    heartbeat = models.BigIntegerField(default=0)
    # SQLite skips a write that changes nothing, and a beat must show whether the disk works.
    beats = models.BigIntegerField(default=0)


class OfficerAct(models.Model):
    officer = models.ForeignKey(Member, models.PROTECT, related_name="+")
    code = models.CharField(max_length=40)
    facts = models.JSONField()
    at = models.DateTimeField(default=timezone.now)
