"""Somebody's request to take over an imported member's account."""

from django.db import models

from kiin.storage.models.members import Member


class Claim(models.Model):
    """The claimant is shown `code`, and tells it to an administrator who knows them. `password` is hashed."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    password = models.CharField(max_length=128)
    code = models.CharField(max_length=6)
    day = models.DateField()
