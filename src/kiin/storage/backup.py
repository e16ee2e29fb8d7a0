"""A club in one file: a zip of a SQLite database and the secret key, whichever database it came from."""

import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kiin.rulings import refusal
from kiin.storage import schema
from kiin.storage.disk import put_in_place
from kiin.storage.engines import Engine, engine
from kiin.storage.engines.sqlite import DATABASE, SECRET_KEY, Sqlite

AUTOMATIC = "backups"
KEPT = {"daily": 7, "before-upgrade": 3}
_SCRATCH = ".kiin-"


def write_from(database: Engine, target: Path) -> None:
    """One moment of the club, even while it is served. `target` is replaced only by a whole backup."""
    # As Python exits, it would empty a TemporaryDirectory under a thread that is still writing there.
    scratch = Path(tempfile.mkdtemp(dir=target.parent, prefix=_SCRATCH))
    try:
        database.copy_to(scratch)
        (archive := scratch / "backup").touch(mode=0o600)
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as made:
            for name in (DATABASE, SECRET_KEY):
                made.write(scratch / name, name)
        put_in_place(archive, target)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write(folder: Path, target: Path) -> None:
    """Of a club on SQLite, which need not be open."""
    write_from(Sqlite(folder), target)


def _write_open_club(target: Path) -> None:
    write_from(engine(), target)


def keep_automatic(
    folder: Path,
    kind: str,
    label: str,
    make: Callable[[Path], None] = _write_open_club,
    *,
    afresh: bool = False,
) -> Path:
    """Makes it unless it is there, and drops the oldest of its kind. Labels sort by time."""
    kept = folder / AUTOMATIC
    kept.mkdir(mode=0o700, exist_ok=True)
    target = kept / f"{kind}-{label}.zip"
    if afresh or not target.exists():
        for unfinished in kept.glob(f"{_SCRATCH}*"):
            shutil.rmtree(unfinished, ignore_errors=True)
        make(target)
    for old in sorted(kept.glob(f"{kind}-*.zip"))[: -KEPT[kind]]:
        old.unlink()
    return target


def restore(source: Path, folder: Path) -> None:
    """As a club on SQLite. Raises Refused before anything is written to the folder."""
    with unpacked(source) as files:
        Sqlite(folder).fill_from(files)


@contextmanager
def unpacked(source: Path) -> Iterator[Path]:
    """A folder with the backup's files. Raises Refused if they are damaged or too new."""
    with tempfile.TemporaryDirectory(prefix="kiin-restore-") as scratch:
        _unpack(source, Path(scratch))
        yield Path(scratch)


def _unpack(source: Path, scratch: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            archive.extractall(scratch, (DATABASE, SECRET_KEY))
        with closing(sqlite3.connect(scratch / DATABASE)) as database:
            [(verdict,), *_] = database.execute("PRAGMA integrity_check")
            steps = database.execute("SELECT app, name FROM django_migrations").fetchall()
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        RuntimeError,
        ValueError,
        sqlite3.Error,
    ) as error:
        raise refusal("backup_damaged", file=str(source), problem=str(error)) from None
    if verdict != "ok":
        raise refusal("backup_damaged", file=str(source), problem=verdict)
    schema.known(steps)
