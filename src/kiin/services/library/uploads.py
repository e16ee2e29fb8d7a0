"""Taking an upload in pieces, and then adding its games a few at a time."""

import threading
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from msgspec import Struct, field

from kiin.files.record_batch import Batch, read_batch
from kiin.files.record_tree import RefusedGame, UploadedGame
from kiin.files.record_zip import MAX_ZIP_MEGABYTES
from kiin.rulings import refusal
from kiin.services.library import shelf
from kiin.services.library.quota import Quota
from kiin.services.store import writer
from kiin.storage.models import Member

MOST_BYTES = MAX_ZIP_MEGABYTES << 20
# A move in a live game may have to wait for one such unit.
_ROWS_IN_A_UNIT = 400
_FILES_IN_A_REPORT = 20

# Each holds a process, and one of the few threads that answer requests.
_readers = threading.BoundedSemaphore(2)


class Progress(Struct):
    """Since the last report. `done` counts the batch's files. Each game comes with its record's id."""

    done: float = 0
    added: list[tuple[UploadedGame, int]] = field(default_factory=list)
    known: list[tuple[UploadedGame, int]] = field(default_factory=list)
    refused: list[RefusedGame] = field(default_factory=list)


def take_piece(member: Member, batch: int, offset: int, data: bytes) -> None:
    """A member has one batch waiting at most, so abandoned ones cannot fill the disk."""
    path = _staged(member, batch)
    if offset + len(data) > MOST_BYTES:
        raise refusal("too_large", most=MOST_BYTES)
    if offset and _size_of(path) != offset:
        raise refusal("upload_broken")
    try:
        if offset == 0:
            path.parent.mkdir(exist_ok=True)
            for old in path.parent.glob(f"{member.id}-*"):
                old.unlink(missing_ok=True)
        with path.open("ab") as staged:
            staged.write(data)
    except OSError:
        raise refusal("not_stored") from None


def add_batch(member: Member, batch: int, files: list[tuple[str, int]], rules: str) -> Iterator[Progress]:
    """`files` are the names and sizes of what the pieces held. Raises Refused."""
    path = _staged(member, batch)
    if _size_of(path) != sum(size for _, size in files):
        raise refusal("upload_broken")
    if not _readers.acquire(blocking=False):
        raise refusal("library_busy")
    try:
        progress, waiting, quota = Progress(), [], Quota(member)
        for step in read_batch(Batch(str(path), files, rules)):
            progress.done = step.done
            waiting += [step.game] if step.game else []
            progress.refused += [step.refused] if step.refused else []
            rows = sum(len(game.positions) for game in waiting)
            if rows >= _ROWS_IN_A_UNIT or len(waiting) + len(progress.refused) >= _FILES_IN_A_REPORT:
                yield _store(member, waiting, rules, progress, quota)
                progress, waiting = Progress(), []
        progress.done = len(files)
        yield _store(member, waiting, rules, progress, quota)
    finally:
        _readers.release()
        path.unlink(missing_ok=True)


def _store(
    member: Member, games: list[UploadedGame], rules: str, progress: Progress, quota: Quota
) -> Progress:
    if games:
        quota.require_room()
    stored = writer.run(lambda: [shelf.add(member, game, rules) for game in games])
    for game, (record, is_new) in zip(games, stored, strict=True):
        (progress.added if is_new else progress.known).append((game, record.id))
        if is_new:
            quota.use(record)
    return progress


def _staged(member: Member, batch: int) -> Path:
    return Path(settings.KIIN_FOLDER) / "uploads" / f"{member.id}-{batch}"


def _size_of(path: Path) -> int | None:
    return path.stat().st_size if path.exists() else None
