"""What is failing. Officers are told once that it has lasted, and the warning goes when it works again."""

import logging
from functools import partial

from django.db.models import Q, QuerySet

from kiin.files.blotting import shown_problem
from kiin.referee.clock import MINUTE
from kiin.rulings import Ruling
from kiin.services import clock, members, notices
from kiin.services.mail import outbox
from kiin.services.mail.deliveries import MINDERS
from kiin.services.store import writer
from kiin.storage.models import Concern, Notice, Trouble

# Mail servers restart and networks drop, and nobody need hear of that.
_PATIENCE = 5 * MINUTE
_SEEN_EVERY = 10 * MINUTE
_HOST_IS_GONE = 60 * MINUTE

logger = logging.getLogger(__name__)


def failed(concern: Concern, problem: str, host: str = "") -> None:
    now = clock.wall()
    if not _of(concern, host).filter(seen_at__range=(now - _SEEN_EVERY, now)).exists():
        seen = {"problem": shown_problem(problem), "seen_at": now}
        writer.run(
            lambda: Trouble.objects.update_or_create(seen, seen | {"since": now}, concern=concern, host=host)
        )


def worked(concern: Concern, host: str = "") -> None:
    if _clear(_of(concern, host)):
        logger.info("The trouble with %s is over", concern)


def is_failing(concern: Concern, host: str = "") -> bool:
    return _of(concern, host).exists()


def told() -> list[Trouble]:
    return list(Trouble.objects.filter(is_told=True).order_by("id"))


def ruling(trouble: Trouble) -> Ruling:
    return Ruling(f"trouble_{trouble.concern}", facts={"host": trouble.host, "problem": trouble.problem})


def review() -> None:
    """Tells officers of what has lasted, and forgets the troubles of a host that serves no longer."""
    now = clock.wall()
    _clear(Trouble.objects.exclude(host="").filter(seen_at__lt=now - _HOST_IS_GONE))
    lasting = Q(is_told=True) | Q(since__lte=now - _PATIENCE) | Q(concern=Concern.DISK)
    for trouble in list(Trouble.objects.filter(lasting).order_by("id")):
        heard = Notice.objects.filter(once=_notice_name(trouble)).values_list("member", flat=True)
        # An officer who is appointed meanwhile is told too.
        if (not trouble.is_told or not _minders() <= set(heard)) and writer.run(partial(_tell, trouble)):
            logger.warning("Officers are warned of trouble with %s: %s", trouble.concern, trouble.problem)


def _of(concern: Concern, host: str) -> QuerySet[Trouble]:
    return Trouble.objects.filter(concern=concern, host=host)


def _tell(trouble: Trouble) -> bool:
    if not Trouble.objects.filter(id=trouble.id).update(is_told=True):
        return False
    readers = notices.send(_minders(), ruling(trouble), topic=None, once=_notice_name(trouble))
    # A letter to say that no letter can go would arrive only once it was untrue.
    if trouble.concern != Concern.SENDING:
        outbox.news(readers, None, [ruling(trouble)])
    return bool(readers)


def _clear(over: QuerySet[Trouble]) -> bool:
    def unit() -> bool:
        Notice.objects.filter(once__in=[_notice_name(each) for each in over.all()]).update(is_read=True)
        notices.nudge(_minders())
        return over.delete()[0] > 0

    return over.exists() and writer.run(unit)


def _minders() -> set[int]:
    return {member_id for role in MINDERS for member_id in members.holding(role)}


def _notice_name(trouble: Trouble) -> str:
    return f"trouble {trouble.id} {trouble.since}"
