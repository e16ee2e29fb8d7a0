"""How the server is faring."""

from django.db import models


class Concern(models.TextChoices):
    SENDING = "sending"
    FETCHING = "fetching"
    BACKUP = "backup"
    DISK = "disk"


class Trouble(models.Model):
    """Something that is failing now. `host` is empty unless each host has its own, as with a disk.

    `seen_at` is when that host last found it so.
    """

    concern = models.CharField(max_length=10, choices=Concern)
    host = models.TextField(blank=True)
    problem = models.TextField()
    since = models.BigIntegerField()
    seen_at = models.BigIntegerField()
    is_told = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["concern", "host"], name="one_trouble_of_a_kind")]


class LastBackup(models.Model):
    """There is one row, once a daily backup has been made."""

    at = models.BigIntegerField()


class Readings(models.Model):
    """A serving process's meters, so that any other can answer for it. `at` is by the database's clock."""

    host = models.TextField()
    pid = models.IntegerField()
    families = models.TextField()
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["host", "pid"], name="one_set_of_readings")]
