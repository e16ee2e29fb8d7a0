"""Looking the server over, and what officers' pages show of it."""

from kiin.services.health import disk, troubles
from kiin.services.mail import mailbox
from kiin.services.mail.deliveries import MINDERS
from kiin.storage.models import Concern, Member, Trouble


def look_round() -> None:
    disk.look()
    if (box := mailbox.state()) and box.problem:
        troubles.failed(Concern.FETCHING, box.problem)
    else:
        troubles.worked(Concern.FETCHING)
    troubles.review()


def warnings_for(member: Member) -> list[Trouble]:
    if not member.roles & MINDERS:
        return []
    stored = troubles.told()
    # A disk that has filled all at once could not store its own warning.
    if short := disk.shortage():
        return [short, *(each for each in stored if each.host != short.host)]
    return stored
