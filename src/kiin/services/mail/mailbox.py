"""How far the club's mailbox has been read."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from django.conf import settings

from kiin.files.blotting import shown_problem
from kiin.services.store import writer
from kiin.storage.models import Mailbox


def state() -> Mailbox | None:
    """None if the club has no mailbox."""
    if settings.KIIN_MAILBOX is None:
        return None
    name = settings.KIIN_MAILBOX.name
    return Mailbox.objects.filter(name=name).first() or Mailbox(name=name)


def note(mailbox: Mailbox, **changes: object) -> None:
    """Writes only what is new, as the mailbox is looked at every few seconds."""
    if "problem" in changes:
        changes["problem"] = shown_problem(str(changes["problem"]))
    if any(getattr(mailbox, field) != value for field, value in changes.items()):
        writer.run(lambda: Mailbox.objects.update_or_create(changes, name=mailbox.name))
        for field, value in changes.items():
            setattr(mailbox, field, value)


def may_hold_mail_from(day: date) -> bool:
    mailbox = state()
    return mailbox is not None and (mailbox.emptied_on is None or mailbox.emptied_on <= day)


@contextmanager
def expecting_probe(token: str) -> Iterator[Callable[[], bool]]:
    """Gives a function that says whether the message of a check has come through the pipe."""
    awaited = Mailbox.objects.filter(name=token)
    writer.run(lambda: Mailbox.objects.create(name=token))
    try:
        yield lambda: not awaited.exists()
    finally:
        writer.run(awaited.delete)


def probe_arrived(tokens: Sequence[str]) -> None:
    """Part of a unit."""
    Mailbox.objects.filter(name__in=tokens).delete()
