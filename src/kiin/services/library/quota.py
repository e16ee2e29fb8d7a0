"""How much of the database the members' uploads may take."""

from django.db.models import Q, Sum

from kiin.files.record_tree import UploadedGame
from kiin.rulings import refusal
from kiin.services.limits import table
from kiin.services.limits.refusals import is_reached
from kiin.storage.models import Member, Record

# A position's row, with its two indexes.
_BYTES_FOR_A_POSITION = 60


def size_of(game: UploadedGame) -> int:
    return len(game.text.encode()) + _BYTES_FOR_A_POSITION * len(game.positions)


class Quota:
    """Summed once for a batch, outside the writer. An officer may be moving a whole archive in."""

    def __init__(self, member: Member) -> None:
        self._is_officer = bool(member.roles)
        used = Record.objects.aggregate(
            own=Sum("size", filter=Q(uploader=member), default=0), club=Sum("size", default=0)
        )
        self._own: int = used["own"]
        self._club: int = used["club"]

    def require_room(self) -> None:
        if self._is_officer:
            return
        if is_reached(self._own, table.LIBRARY_BYTES_FOR_A_MEMBER):
            raise refusal("own_library_full", megabytes=table.LIBRARY_BYTES_FOR_A_MEMBER // table.MIB)
        if is_reached(self._club, table.LIBRARY_BYTES):
            raise refusal("library_full", megabytes=table.LIBRARY_BYTES // table.MIB)

    def use(self, record: Record) -> None:
        self._own += record.size
        self._club += record.size
