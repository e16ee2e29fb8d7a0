"""The secret address at which a calendar program reads a member's dates."""

from django.db import models
from django.utils import timezone

from kiin.storage.models.members import Member


class CalendarAddress(models.Model):
    """`language` is that of the page on which it was made, as a calendar program asks for none."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    language = models.CharField(max_length=2)
    created_at = models.DateTimeField(default=timezone.now)
