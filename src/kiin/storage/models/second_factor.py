"""A member's authenticator app and recovery codes."""

from django.db import models

from kiin.storage.models.members import Member


class SecondFactor(models.Model):
    """The app's seed is worked out from `salt` and the club's key, and is not stored.

    `last_step` is the half-minute of the last code that was taken. Times are in milliseconds since 1970.
    """

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    salt = models.CharField(max_length=64)
    last_step = models.BigIntegerField()
    recovery_digests = models.JSONField()
    wrong_in_a_row = models.IntegerField(default=0)
    next_try = models.BigIntegerField(default=0)
