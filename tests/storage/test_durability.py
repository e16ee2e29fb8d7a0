import os
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection
from django.utils import timezone

from kiin.storage import backup
from kiin.storage.engines import engine
from kiin.storage.engines.sqlite import DATABASE, SECRET_KEY, Sqlite
from kiin.storage.models import UploadPiece
from tests.support.postgres import sqlite_only

KEPT = max((Path(__file__).parents[1] / "kept_clubs").glob("*.zip"))


@pytest.fixture
def synced(monkeypatch):
    """The inodes, in order."""
    found, sync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda handle: (found.append(os.fstat(handle).st_ino), sync(handle)))
    return found


def inodes(*paths):
    return [each.stat().st_ino for each in paths]


def test_a_restore_and_a_backup_sync_each_file_and_then_its_folder(tmp_path, synced):
    backup.restore(KEPT, folder := tmp_path / "club")
    backup.write(folder, file := tmp_path / "club.zip")
    assert synced == inodes(folder / SECRET_KEY, folder, folder / DATABASE, folder, file, tmp_path)


def test_a_new_key_is_synced_and_private(tmp_path, synced):
    (database := Sqlite(tmp_path)).check()
    assert database.secret_key() == database.secret_key() != ""
    assert synced == inodes(tmp_path / SECRET_KEY, tmp_path)
    assert (tmp_path / SECRET_KEY).stat().st_mode & 0o077 == 0


@sqlite_only
def test_a_commit_asks_the_drive_to_empty_its_cache():
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchall() == [(1,)]


def test_a_backup_holds_no_trace_of_an_upload_that_is_waiting_or_dropped(club, tmp_path):
    address, pieces = b"unconfirmed@example.org", UploadPiece.objects.filter(member=0)

    def upload():
        if connection.vendor == "sqlite":
            # Some builds have it on, and would hide what lingers in free pages.
            connection.cursor().execute("PRAGMA secure_delete=OFF")
        for end in (1, 20, 2000, 9000):
            pieces.create(member=0, purpose="sheet", key="", end=end, at=timezone.now(), data=address * end)

    club.change(upload)
    club.change(pieces.filter(end=9000).delete)
    backup.write_from(engine(), tmp_path / "club.zip")
    assert club.change(pieces.delete)[0] == 3
    with zipfile.ZipFile(tmp_path / "club.zip") as archive:
        copy = Path(archive.extract(DATABASE, tmp_path))
    assert address not in copy.read_bytes()
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT count(*) FROM kiin_uploadpiece").fetchall() == [(0,)]
