"""Uploads that wait in the database, since the next request may reach another process or host."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Literal, NamedTuple

from django.db.models import Max, QuerySet, Sum
from django.db.models.functions import Greatest, Length
from django.utils import timezone

from kiin.rulings import refusal
from kiin.services.health import disk
from kiin.services.limits import table
from kiin.services.limits.refusals import is_reached
from kiin.services.store import writer
from kiin.storage.models import UploadPiece

# A sheet may hold addresses, so one that nobody confirmed is not left lying about.
_KEPT = timedelta(hours=6)
# A move in a live game may have to wait for one such unit.
_BYTES_IN_A_UNIT = 1 << 18
# A piece counts for this much at least, so that tiny ones are bounded too.
_LEAST_BYTES = 4 * table.KIB


class Upload(NamedTuple):
    """A member has one for each purpose at most, and the club only so many bytes of records."""

    member: int
    purpose: Literal["sheet", "records"]
    key: str

    def add(self, offset: int, data: bytes) -> None:
        """From offset 0 it replaces the member's earlier upload. Raises Refused for a gap, or no room."""
        self._require_room()
        for start in range(0, len(data) or 1, _BYTES_IN_A_UNIT):
            self._add(offset + start, data[start : start + _BYTES_IN_A_UNIT])

    def size(self) -> int | None:
        size: int | None = self._pieces().aggregate(size=Max("end"))["size"]
        return size

    def read(self) -> Iterator[bytes]:
        for piece in list(self._pieces().order_by("end").values_list("id", flat=True)):
            data = UploadPiece.objects.filter(id=piece).values_list("data", flat=True).first()
            if data is None:
                raise refusal("upload_broken")
            yield bytes(data)

    def drop(self) -> None:
        writer.run(self._pieces().delete)

    def _require_room(self) -> None:
        if disk.shortage():
            raise refusal("disk_is_short")
        # Only officers send sheets, and members' uploads must not shut them out.
        if self.purpose == "records":
            others = UploadPiece.objects.filter(purpose=self.purpose).exclude(member=self.member)
            waiting = others.aggregate(size=Sum(Greatest(Length("data"), _LEAST_BYTES)))["size"]
            if is_reached(waiting or 0, table.WAITING_UPLOAD_BYTES):
                raise refusal("too_many_uploads")

    def _add(self, offset: int, data: bytes) -> None:
        def unit() -> None:
            if offset == 0:
                UploadPiece.objects.filter(member=self.member, purpose=self.purpose).delete()
            elif self.size() != offset:
                raise refusal("upload_broken")
            UploadPiece.objects.create(**self._asdict(), end=offset + len(data), at=timezone.now(), data=data)

        writer.run(unit)

    def _pieces(self) -> QuerySet[UploadPiece]:
        return UploadPiece.objects.filter(**self._asdict(), at__gt=timezone.now() - _KEPT)


def drop_old() -> None:
    """Part of a unit."""
    UploadPiece.objects.filter(at__lte=timezone.now() - _KEPT).delete()
