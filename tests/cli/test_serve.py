import os
import sqlite3
from contextlib import closing

import pytest

from tests.support.postgres import sqlite_only
from tests.support.server import Server, kiin
from tests.support.visitor import PASSWORD, Visitor, words


def test_serve_needs_no_settings_and_its_link_makes_one_administrator(tmp_path):
    with Server(cwd=tmp_path) as server, closing(Visitor(server.url)) as first:
        assert server.url.startswith("http://127.0.0.1:")
        assert first.get("/healthz").status_code == 200
        link = server.printed_like(r"(http\S+first-administrator\S+)")
        assert "Who can join" in words(first.post(link, link, name="Made Up", password=PASSWORD))
        assert first.get(link).status_code == 404
    assert server.process.returncode == 0
    for private in (".", "secret.key", "club.sqlite3"):
        assert (tmp_path / "kiin-data" / private).stat().st_mode & 0o077 == 0

    with Server(cwd=tmp_path, port=server.port) as server:
        server.printed_like("(data is in)")
        with closing(Visitor(server.url)) as again:
            again.http.cookies = first.http.cookies
            assert again.is_signed_in
        assert "first-administrator" not in server.printed


def test_a_member_who_has_signed_up_can_take_the_first_administrator_s_link(tmp_path):
    with Server("--data", tmp_path) as server, closing(Visitor(server.url)) as visitor:
        visitor.post("/sign-up", name="Made Up", password=PASSWORD)
        link = server.printed_like(r"(http\S+first-administrator\S+)")
        assert "Who can join" in words(visitor.post(link, link))


def test_the_demo_is_separate_and_thrown_away(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    environment = os.environ | {
        "TMPDIR": str(temporary),
        "KIIN_DATA": str(tmp_path / "real"),
        # Either of these would stop a real club's start.
        "KIIN_DATABASE_URL": f"postgresql:///club?host={tmp_path}",
        "KIIN_MAILBOX_URL": "no address",
        "KIIN_MAIL_URL": (tmp_path / "mail").as_uri(),
    }
    with Server("--demo", "--data", tmp_path / "real", port=0, env=environment) as server:
        password = server.printed_like(r"password for both is (\S+)")
        for name in (server.printed_like(r"Sign in as (\S+)"), server.printed_like(r"and as (\S+)")):
            with closing(Visitor(server.url)) as guest:
                assert "（架空）" in words(guest.sign_in(name, password))
        assert list(temporary.iterdir())
    assert list(tmp_path.rglob("*")) == [temporary]


def test_a_real_club_offers_no_demo_sign_in(club):
    assert "demo" not in club.visitor().read("/sign-in")


@sqlite_only
def test_a_folder_or_a_port_in_use_is_refused_with_the_reason(club, tmp_path):
    same_folder = kiin("serve", "--port", 0, "--data", club.folder, check=False)
    assert (same_folder.returncode, "already using" in same_folder.stderr) == (1, True)
    same_port = kiin("serve", "--port", club.server.port, "--data", tmp_path, check=False)
    assert (same_port.returncode, "another --port" in same_port.stderr) == (1, True)


@pytest.mark.parametrize("arguments", [("--workers", 2), ("--url", "go.example.org"), ("--port", 70000)])
@sqlite_only
def test_a_wrong_call_exits_with_2(tmp_path, arguments):
    assert kiin("serve", "--data", tmp_path, *arguments, check=False).returncode == 2


@sqlite_only
def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "club.sqlite3").write_text("minutes of the general meeting " * 50)
    done = kiin("serve", "--port", 0, "--data", tmp_path, check=False)
    assert (done.returncode, "not a database" in done.stderr) == (1, True)
    assert (tmp_path / "club.sqlite3").read_text().startswith("minutes")


@sqlite_only
def test_data_from_a_newer_kiin_is_refused(tmp_path):
    with Server("--data", tmp_path):
        pass
    with closing(sqlite3.connect(tmp_path / "club.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('kiin', '9999', '2030-01-01')"
        )
    assert "newer Kiin" in kiin("serve", "--port", 0, "--data", tmp_path, check=False).stderr


@pytest.mark.parametrize(
    ("name", "value"), [("KIIN_RATE_LIMITS", "false"), ("KIIN_URL", "example.org"), ("KIIN_WORKERS", "two")]
)
def test_a_variable_that_cannot_be_read_is_named(tmp_path, name, value):
    done = kiin("serve", "--port", 0, "--data", tmp_path, env=os.environ | {name: value}, check=False)
    assert (bool(done.returncode), name in done.stderr) == (True, True)
