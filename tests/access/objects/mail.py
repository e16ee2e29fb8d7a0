"""Letters, and the links and tokens in them."""

from kiin.services import clock
from kiin.services.mail import addresses, tokens
from kiin.services.store import writer
from kiin.storage.models import Delivery, Letter, LetterKind, Member
from tests.access.objects.people import persona, someone

_ADDRESS = "someone@example.org"


def _past_letter(member, kind):
    """It is not sent again."""
    fields = {"member": member, "address": _ADDRESS, "kind": kind, "delivery": Delivery.SENT}
    return writer.run(lambda: Letter.objects.create(made_at=clock.wall(), **fields))


def letter():
    return _past_letter(persona("player"), LetterKind.STATUS).id


def reply_token():
    return tokens.token(_past_letter(someone(), LetterKind.CONFIRMATION))


def confirmation_link():
    return tokens.token(_past_letter(someone(), LetterKind.CONFIRMATION), tokens.LINK)


def forgetful():
    addresses.set_for(persona("administrator"), (member := someone()).name, _ADDRESS)
    return Member.objects.get(id=member.id)
