"""What is due to be sent, what became of it, and what officers should hear of."""

from django.db.models import F, Q, QuerySet

from kiin.files.blotting import shown_problem
from kiin.referee.clock import MINUTE, SECOND
from kiin.rulings import Ruling
from kiin.services import clock, members, notices
from kiin.services.store import writer
from kiin.storage.asking import ask
from kiin.storage.models import Delivery, Letter, LetterKind, Role

# A small batch lets a turn's notice overtake a long circular.
_BATCH = 20
_FIRST_WAIT = 2 * SECOND
_LONGEST_WAIT = 60 * MINUTE
_MOST_ATTEMPTS = 130
_WORRYING_ATTEMPTS = 8
_ANY_DUE = f"SELECT 1 FROM {Letter._meta.db_table} WHERE delivery = %s AND next_try <= %s LIMIT 1"
MINDERS = frozenset({Role.SECRETARY, Role.ADMINISTRATOR})


def due() -> list[Letter]:
    # This is asked ten times a second, and building a query would be most of an idle server's work.
    if not ask(_ANY_DUE, Delivery.WAITING.value, now := clock.wall()):
        return []
    waiting = Letter.objects.filter(delivery=Delivery.WAITING, next_try__lte=now)
    return list(waiting.select_related("member", "circular__officer").order_by("is_bulk", "id")[:_BATCH])


def sent(letter: Letter) -> None:
    # A bounce may have overtaken this.
    waiting = Letter.objects.filter(id=letter.id, delivery=Delivery.WAITING)
    writer.run(lambda: waiting.update(delivery=Delivery.SENT, problem=""))


def defer(letters: list[Letter], problem: str) -> None:
    """Each wait is twice the last."""

    def unit() -> None:
        now = clock.wall()
        for letter in letters:
            if letter.attempts >= _MOST_ATTEMPTS:
                fail(letter, problem)
                continue
            Letter.objects.filter(id=letter.id).update(
                attempts=letter.attempts + 1,
                next_try=now + min(_FIRST_WAIT << min(letter.attempts, 20), _LONGEST_WAIT),
                problem=shown_problem(problem),
            )

    writer.run(unit)


def give_up(letter: Letter, problem: str) -> None:
    writer.run(lambda: fail(letter, problem))


def fail(letter: Letter, problem: str) -> None:
    """Part of a unit."""
    Letter.objects.filter(id=letter.id).update(delivery=Delivery.FAILED, problem=shown_problem(problem))
    notices.nudge(members.holding(Role.SECRETARY))


def tell_of_unfetched(which: str, problem: str) -> None:
    """It may hold a move, which only a person can now enter."""
    readers = {member_id for role in MINDERS for member_id in members.holding(role)}
    ruling = Ruling("mail_unfetched", facts={"problem": shown_problem(problem)})
    writer.run(lambda: notices.send(readers, ruling, topic=None, once=f"unfetched {which}"))


def undelivered() -> QuerySet[Letter]:
    """Failed, or being tried again. An address that was never confirmed is its owner's own affair."""
    troubled = Letter.objects.filter(
        Q(delivery=Delivery.FAILED) | Q(delivery=Delivery.WAITING, attempts__gt=0)
    )
    return troubled.exclude(kind=LetterKind.CONFIRMATION).select_related("member").order_by("-id")


def unseen_failures() -> QuerySet[Letter]:
    return undelivered().filter(delivery=Delivery.FAILED, is_dismissed=False)


def is_in_trouble() -> bool:
    """Something has failed, or has been tried for some minutes."""
    lasting = undelivered().filter(
        Q(delivery=Delivery.FAILED) | Q(attempts__gte=_WORRYING_ATTEMPTS), is_dismissed=False
    )
    return lasting.exists()


def dismiss() -> None:
    writer.run(lambda: unseen_failures().update(is_dismissed=True))


def send_again() -> None:
    """Those that are not dismissed, and whose address is still the member's."""
    failed = unseen_failures().filter(address=F("member__email"))
    writer.run(lambda: failed.update(delivery=Delivery.WAITING, attempts=0, next_try=0))
