"""Emptying the outbox. A letter is marked after it has gone, so a crash may repeat it but never loses it."""

import logging
from collections.abc import Callable

from kiin.mail.carriers import Carrier, Undelivered, carrier, described
from kiin.services.health import troubles
from kiin.services.mail import deliveries, messages
from kiin.storage.faults import is_outage
from kiin.storage.models import Concern, Letter

logger = logging.getLogger(__name__)


def send_due(is_stopping: Callable[[], bool] = lambda: False) -> None:
    batch = deliveries.due()
    if not batch:
        return
    is_connected = False
    try:
        with carrier() as carry:
            is_connected = True
            while batch and not is_stopping():
                _send(batch[0], carry)
                del batch[0]
                batch = batch or deliveries.due()
    except OSError as error:
        logger.warning("Mail cannot be sent now, and will be tried again: %s", described(error))
        # A letter at which the server hangs up must not hold back those behind it.
        deliveries.defer(batch[:1] if is_connected else batch, described(error))
        # One that keeps failing while others go says nothing about the server.
        if not is_connected or any(letter.attempts == 0 for letter in batch[:1]):
            troubles.failed(Concern.SENDING, described(error))


def _send(letter: Letter, carry: Carrier) -> None:
    try:
        message = messages.message(letter)
    except Exception as fault:
        if is_outage(fault):
            raise
        # One letter that cannot be made must not hold up the rest.
        logger.exception("Letter %d cannot be made", letter.id)
        deliveries.defer([letter], type(fault).__name__)
        return
    try:
        carry(message, f"{letter.id:09}")
    except Undelivered as refused:
        logger.warning("Letter %d to member %d was refused: %s", letter.id, letter.member_id, refused)
        if refused.is_about_our_account and letter.attempts == 0:
            troubles.failed(Concern.SENDING, str(refused))
        if refused.is_permanent:
            deliveries.give_up(letter, str(refused))
        else:
            deliveries.defer([letter], str(refused))
    else:
        deliveries.sent(letter)
        logger.debug("Letter %d to member %d has gone", letter.id, letter.member_id)
        troubles.worked(Concern.SENDING)
