"""What the rate limits have counted."""

from django.db import models


class RateCount(models.Model):
    """The uses of one rate by one member or address, in a period that ends at `ends_at` milliseconds."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.IntegerField()
    ends_at = models.BigIntegerField(db_index=True)
