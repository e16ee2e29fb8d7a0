"""Rates that all processes count together, in the database. A refusal only reads it."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import F
from django.utils.crypto import salted_hmac

from kiin.services import clock
from kiin.services.limits.refusals import are_on, is_reached, too_often
from kiin.services.limits.table import Rate
from kiin.services.store import writer
from kiin.storage.models import RateCount

_MILLISECONDS = 1000
_IN_A_BATCH = 10
_MOST_UNCOUNTED = 50_000

# A rate, and whom it is counted for.
Charge = tuple[Rate, object]


def check(*charges: Charge) -> None:
    """Raises Refused, with the longest wait, if any of them has run out."""
    if not are_on():
        return
    spent = [
        (count.ends_at, rate)
        for rate, who in charges
        if (count := _running(rate, who)) and count.used >= rate.most
    ]
    if spent:
        ends_at, rate = max(spent)
        raise too_often(rate, (ends_at - clock.wall()) / _MILLISECONDS)


def add(*charges: Charge, times: int = 1) -> None:
    """Part of a unit. A period starts with its first use."""
    for rate, who in charges if are_on() else ():
        if count := _running(rate, who):
            RateCount.objects.filter(key=count.key).update(used=F("used") + times)
        else:
            RateCount(_key(rate, who), times, clock.wall() + rate.seconds * _MILLISECONDS).save()


@contextmanager
def spending(*charges: Charge) -> Iterator[None]:
    """Part of a unit. What is refused for another reason is not counted."""
    check(*charges)
    yield
    add(*charges)


def spend(*charges: Charge, times: int = 1) -> None:
    """Raises Refused, or counts in a unit of its own."""

    def unit() -> None:
        check(*charges)
        add(*charges, times=times)

    if charges and are_on():
        check(*charges)
        writer.run(unit)


def forget(rate: Rate, who: object) -> None:
    """Part of a unit. It takes in every pair that starts with `who`."""
    RateCount.objects.filter(key__startswith=_half_key(rate, who)).delete()


def drop_old() -> None:
    """Part of a unit."""
    RateCount.objects.filter(ends_at__lte=clock.wall()).delete()


class Batches:
    """For what every page view does: only each tenth use is written, as ten."""

    def __init__(self) -> None:
        self._uncounted: Counter[Charge] = Counter()

    async def spend(self, charge: Charge) -> None:
        """For the event loop. Raises Refused."""
        if len(self._uncounted) > _MOST_UNCOUNTED:
            self._uncounted.clear()
        self._uncounted[charge] += 1
        if is_reached(self._uncounted[charge], _IN_A_BATCH):
            # After a refusal the batch stays full, so every further use asks again.
            await asyncio.to_thread(check, charge)
            if times := self._uncounted.pop(charge, 0):
                await asyncio.to_thread(spend, charge, times=min(times, _IN_A_BATCH))


def _running(rate: Rate, who: object) -> RateCount | None:
    # A count from the far future was made before the clock was put back, and must not outlast its period.
    now = clock.wall()
    latest = now + 2 * rate.seconds * _MILLISECONDS
    return RateCount.objects.filter(key=_key(rate, who), ends_at__gt=now, ends_at__lte=latest).first()


def _key(rate: Rate, who: object) -> str:
    """The pairs of one name or member start alike, so that `forget` can find them."""
    return _half_key(rate, who[0] if isinstance(who, tuple) else who) + _half_key(rate, who)


def _half_key(rate: Rate, who: object) -> str:
    """A digest, as it may be made of an address, or of a password that was typed as a name."""
    return salted_hmac(rate.name, repr(who), algorithm="sha256").hexdigest()[:32]
