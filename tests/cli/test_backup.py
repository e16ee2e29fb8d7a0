import os
import sqlite3
from contextlib import closing

import pytest

from kiin.storage import backup
from kiin.storage.engines.sqlite import DATABASE
from tests.support.postgres import ask, sqlite_only
from tests.support.program import Game, Program
from tests.support.server import Server, eventually, kiin

pytestmark = sqlite_only


@pytest.fixture(scope="module")
def saved(running_club, tmp_path_factory):
    """A backup of the shared club, made while it is served, with a game and its players."""
    game = Game(running_club.member(2000), running_club.member(2000), rated=True, clock="jikkuri").play(
        "Q16", "D4"
    )
    game.do(game.white, "resign")
    kiin("backup", file := tmp_path_factory.mktemp("backup") / "club.zip", "--data", running_club.folder)
    return file, game.now, game.black


@pytest.fixture
def restored(saved, tmp_path):
    backup.restore(saved[0], tmp_path / "club")
    return tmp_path / "club"


def change(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE)) as database, database:
        assert database.execute(statement).rowcount


def test_a_backup_restores_whole_with_its_tokens_and_only_into_an_empty_folder(saved, tmp_path):
    file, game, player = saved
    kiin("restore", file, "--data", folder := tmp_path / "club")
    with Server("--data", folder) as server, closing(Program(server.url, player.name, player.token)) as again:
        assert (again.get(f"/games/{game['id']}")["moves"], again.rating) == (["Q16", "D4"], 2012)
        assert "agrees" in kiin("verify", "--data", folder).stdout
    assert [each.stat().st_mode & 0o077 for each in (file, folder, folder / DATABASE)] == [0, 0, 0]
    refused = kiin("restore", file, "--data", folder, check=False)
    assert (refused.returncode, "not empty" in refused.stderr) == (1, True)


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-200], lambda data: data[:900] + bytes(40) + data[940:], lambda data: b"name\n"],
    ids=["cut short", "overwritten", "another file"],
)
def test_a_damaged_backup_is_refused_before_anything_is_written(saved, tmp_path, damage):
    (file := tmp_path / "bad.zip").write_bytes(damage(saved[0].read_bytes()))
    refused = kiin("restore", file, "--data", tmp_path / "club", check=False)
    assert (refused.returncode, "damaged" in refused.stderr, (tmp_path / "club").exists()) == (1, True, False)


def test_data_from_a_newer_version_is_neither_opened_nor_restored(restored, tmp_path):
    change(
        restored,
        "INSERT INTO django_migrations (app, name, applied) VALUES ('kiin', '9999_later', '2099-01-01')",
    )
    backup.write(restored, tmp_path / "newer.zip")
    for call in (
        ("verify", "--data", restored),
        ("restore", tmp_path / "newer.zip", "--data", tmp_path / "new"),
    ):
        assert "newer Kiin" in kiin(*call, check=False).stderr


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (
            "UPDATE kiin_logentry SET event = replace(event, 'D4', 'Q16') WHERE game_id = {id}",
            "does not replay",
        ),
        ("DELETE FROM kiin_logentry WHERE game_id = {id} AND number = 2", "event 2 is missing"),
        ("UPDATE kiin_game SET outcome_data = NULL WHERE id = {id}", "differs from its log"),
    ],
)
def test_verify_names_the_game_that_does_not_agree(saved, restored, statement, cause):
    change(restored, statement.format(id=saved[1]["id"]))
    found = kiin("verify", "--data", restored, check=False)
    assert (found.returncode, f"Game {saved[1]['id']}" in found.stderr, cause in found.stderr) == (
        1,
        True,
        True,
    )


def test_a_backup_is_made_before_a_migration_and_each_day_and_a_week_of_them_is_kept(restored, tmp_path):
    change(restored, "DELETE FROM django_migrations WHERE app = 'sessions'")
    with closing(sqlite3.connect(restored / DATABASE)) as database:
        database.execute("DROP TABLE django_session")
    kept = restored / backup.AUTOMATIC
    with Server("--data", restored, shift=tmp_path / "shift") as server:
        server.printed_like("(day's backup is in)")
        for day in range(2, 10):
            server.pass_time(24 * 3600)
            # The file shows before the oldest is dropped, and the report comes after.
            eventually(lambda made=day: server.printed.count("day's backup is in") >= made)
    assert len(list(kept.glob("daily-*"))) == 7
    [before] = kept.glob("before-upgrade-*")
    backup.restore(before, tmp_path / "before")
    with closing(sqlite3.connect(tmp_path / "before" / DATABASE)) as database:
        assert not database.execute("SELECT 1 FROM django_migrations WHERE app = 'sessions'").fetchall()


def test_the_first_copy_away_is_of_the_club_as_it_now_is(restored, tmp_path):
    with Server("--data", restored) as server:
        server.printed_like("(day's backup is in)")
    change(restored, "UPDATE kiin_club SET name = '架空棋院'")
    with Server(
        "--data", restored, env=os.environ | {"KIIN_BACKUP_COMMAND": f'cp "$BACKUP" {tmp_path}/far.zip'}
    ):
        eventually((restored / backup.AUTOMATIC / "copied").exists)
    backup.restore(tmp_path / "far.zip", tmp_path / "far")
    assert ask(tmp_path / "far", "SELECT name FROM kiin_club") == [("架空棋院",)]
