"""Taking an upload in pieces, and then adding its games a few at a time."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, field

from kiin.files.record_batch import Batch, Step, read_batch
from kiin.files.record_tree import RefusedGame, UploadedGame
from kiin.files.record_zip import MAX_ZIP_MEGABYTES
from kiin.rulings import Refused, refusal
from kiin.services.library import shelf
from kiin.services.library.quota import Quota
from kiin.services.limits import table
from kiin.services.pieces import Upload
from kiin.services.store import writer
from kiin.storage.models import Member

MOST_BYTES = MAX_ZIP_MEGABYTES << 20
# A move in a live game may have to wait for one such unit.
_ROWS_IN_A_UNIT = 1000
_FILES_IN_A_REPORT = 20

# Each holds a process, and one of the few threads that answer requests.
_readers = threading.BoundedSemaphore(table.UPLOADS_AT_ONCE)


class Progress(Struct):
    """Since the last report. `done` counts the batch's files. Each game comes with its record's id."""

    done: float = 0
    added: list[tuple[UploadedGame, int]] = field(default_factory=list)
    known: list[tuple[UploadedGame, int]] = field(default_factory=list)
    refused: list[RefusedGame] = field(default_factory=list)


def take_piece(member: Member, batch: int, offset: int, data: bytes) -> None:
    if offset + len(data) > MOST_BYTES:
        raise refusal("too_large", most=MOST_BYTES)
    Upload(member.id, "records", str(batch)).add(offset, data)


def add_batch(member: Member, batch: int, files: list[tuple[str, int]], rules: str) -> Iterator[Progress]:
    """`files` are the names and sizes of what the pieces held. Raises Refused."""
    upload = Upload(member.id, "records", str(batch))
    if upload.size() != sum(size for _, size in files):
        raise refusal("upload_broken")
    if not _readers.acquire(blocking=False):
        raise refusal("library_busy")
    try:
        progress, waiting, quota = Progress(), [], Quota(member)
        for step in _read(upload, files, rules):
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
        with suppress(Refused):
            upload.drop()


def _read(upload: Upload, files: list[tuple[str, int]], rules: str) -> Iterator[Step]:
    with tempfile.TemporaryDirectory(prefix="kiin-upload-") as scratch:
        try:
            with (path := Path(scratch, "batch")).open("wb") as whole:
                whole.writelines(upload.read())
        except OSError:
            raise refusal("not_stored") from None
        yield from read_batch(Batch(str(path), files, rules))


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
