import json
import os
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import postgres
from tests.support.server import Server, kiin

pytestmark = postgres.needs_postgresql

KEPT = max((Path(__file__).parents[1] / "kept_clubs").glob("*.zip"))
ON_SQLITE = os.environ | {"KIIN_DATABASE_URL": ""}


def contents(backup, folder):
    """Every row and the key. JSON is compared by value, and the sequences by how far they have come."""
    zipfile.ZipFile(backup).extractall(folder)
    with closing(sqlite3.connect(folder / "club.sqlite3")) as database:
        database.create_function(
            "sorted_json", 1, lambda text: text and json.dumps(json.loads(text), sort_keys=True)
        )
        found = {"key": (folder / "secret.key").read_text()}
        for name, definition in database.execute(
            "SELECT name, sql FROM sqlite_master WHERE type = 'table'"
        ).fetchall():
            columns = sorted(row[1] for row in database.execute(f"PRAGMA table_info({name})"))
            shown = [
                f'sorted_json("{each}")' if f'JSON_VALID("{each}")' in definition else f'"{each}"'
                for each in columns
            ]
            found[name] = set(database.execute(f"SELECT {', '.join(shown)} FROM {name}"))
    found["sqlite_sequence"] = {
        row for row in found["sqlite_sequence"] if row[1] and "migrations" not in row[0]
    }
    found["django_migrations"] = {(row[0], row[3]) for row in found["django_migrations"]}
    return found


def test_a_club_moves_to_postgresql_and_back_unchanged(tmp_path):
    kiin("restore", KEPT, "--data", moved := tmp_path / "moved")
    assert [each.name for each in moved.iterdir()] == ["uses-postgresql"]
    kiin("backup", back := tmp_path / "back.zip", "--data", moved)
    before = contents(KEPT, tmp_path / "before")
    assert len(before["kiin_logentry"]) > 100
    assert contents(back, tmp_path / "after") == before
    kiin("restore", back, "--data", home := tmp_path / "home", env=ON_SQLITE)
    assert "agrees" in kiin("verify", "--data", home, env=ON_SQLITE).stdout

    assert "not empty" in kiin("restore", KEPT, "--data", moved, check=False).stderr
    assert (
        "Set KIIN_DATABASE_URL"
        in kiin("serve", "--data", moved, "--port", 0, env=ON_SQLITE, check=False).stderr
    )
    assert "To move it" in kiin("serve", "--data", home, "--port", 0, check=False).stderr

    # With the variable left set, the club that has moved back must not give way to its old copy.
    stale = os.environ | {"KIIN_DATABASE_URL": postgres.url_for(moved)}
    for command in (["serve", "--port", 0], ["backup", tmp_path / "stale.zip"]):
        assert "unset the variable" in kiin(*command, "--data", home, env=stale, check=False).stderr
    with Server("--data", home, env=ON_SQLITE):
        assert "Stop the server" in kiin("restore", back, "--data", home, check=False).stderr


def test_a_restore_that_fails_leaves_the_database_empty(tmp_path):
    zipfile.ZipFile(KEPT).extractall(tmp_path)
    with closing(sqlite3.connect(tmp_path / "club.sqlite3")) as database, database:
        database.execute("UPDATE kiin_logentry SET game_id = 99999 WHERE id = 1")
    with zipfile.ZipFile(broken := tmp_path / "broken.zip", "w") as archive:
        for name in ("club.sqlite3", "secret.key"):
            archive.write(tmp_path / name, name)
    assert "(game_id)=(99999)" in kiin("restore", broken, "--data", tmp_path / "club", check=False).stderr
    assert not postgres.ask(tmp_path / "club", "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")


@pytest.mark.parametrize(
    ("url", "remedy"),
    [
        ("mysql://kiin:hush-hush@127.0.0.1/kiin", "Write it like"),
        ("postgresql://kiin:hush-hush%zz@127.0.0.1/kiin", "percent-encoded"),
        ("postgresql://kiin:hush@hush-hush@127.0.0.1/kiin", "percent-encoded"),
        ("postgresql://kiin:hush-hush@/kiin?host=/nonexistent", "See that it is running"),
    ],
)
def test_a_wrong_url_gets_its_remedy_and_shows_no_password(tmp_path, url, remedy):
    done = kiin(
        "serve", "--port", 0, "--data", tmp_path, env=os.environ | {"KIIN_DATABASE_URL": url}, check=False
    )
    assert (done.returncode, remedy in done.stderr, "hush" in done.stderr) == (1, True, False)
