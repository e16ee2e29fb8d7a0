"""How much a request may send."""

from kiin.files.sheets import limits
from kiin.services.limits import table
from kiin.storage.models import Member

SHEETS_PATH = "/sheets/"


def most_bytes(path: str, sender: object) -> int:
    """Only an officer's sheet may be large, as a body is held in memory before anything else looks at it."""
    usual = table.FILE_BYTES
    is_sheet = path.startswith(SHEETS_PATH) and isinstance(sender, Member) and sender.roles
    return usual + limits.FILE_MEGABYTES * limits.MEGABYTE if is_sheet else usual
