"""The secrets that a letter carries. They are signed with the club's key, so the database holds none."""

import base64
import hmac

from django.utils.crypto import salted_hmac

from kiin.storage.models import Letter

_PREFIX = "kn"
_ID_BYTES = 5
_SIGNATURE_BYTES = 10

REPLY = "reply"
LINK = "link"


def token(letter: Letter, purpose: str = REPLY) -> str:
    """Letters and digits of one case, which survive in an address."""
    signed = f"{letter.id} {letter.member_id} {letter.address} {letter.made_at}"
    signature = salted_hmac(f"kiin.mail.{purpose}", signed, algorithm="sha256").digest()[:_SIGNATURE_BYTES]
    return _PREFIX + base64.b32encode(signature + letter.id.to_bytes(_ID_BYTES)).decode().lower()


def letter_of(given: str, purpose: str = REPLY) -> Letter | None:
    try:
        letter_id = int.from_bytes(base64.b32decode(given.removeprefix(_PREFIX).upper())[-_ID_BYTES:])
    except ValueError:
        return None
    letter = Letter.objects.filter(id=letter_id, member__is_active=True).select_related("member").first()
    return letter if letter and hmac.compare_digest(token(letter, purpose).encode(), given.encode()) else None
