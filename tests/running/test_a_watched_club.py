"""One club with real mail servers, a debug log and metrics, to which things happen."""

import base64
import re
import subprocess
import sys
import time
from email import message_from_bytes, policy
from shutil import which

import pytest

from tests.support import mail_servers, postgres
from tests.support.metrics import TOKEN, samples, scrape
from tests.support.own_club import OwnClub
from tests.support.program import Game
from tests.support.server import eventually
from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def servers():
    with mail_servers.MailServers() as running:
        yield running


@pytest.fixture(scope="module")
def own(tmp_path_factory, servers):
    folder = tmp_path_factory.mktemp("watched")
    (folder / "far").mkdir()
    settings = servers.settings | {
        "KIIN_LOG_LEVEL": "debug",
        "KIIN_METRICS_TOKEN": TOKEN,
        "KIIN_BACKUP_COMMAND": f'cp "$BACKUP" {folder}/far/ && env > {folder}/environment',
    }
    with OwnClub(folder, **settings) as club:
        club.officer = club.crown_ann()
        yield club


def figure(own, name, **labels):
    found = samples(own.url, name)
    assert found
    return sum(sample.value for sample in found if labels.items() <= sample.labels.items())


def warnings(own):
    return re.findall(r'data-trouble="(\w+)"', own.officer.get("/games").raise_for_status().text)


def warned(own, concern):
    """A trouble is told only once it has lasted."""

    def look():
        own.server.pass_time(100)
        time.sleep(0.2)
        return concern in warnings(own)

    eventually(look)
    for _ in range(3):
        own.server.pass_time(600)
        eventually(lambda: figure(own, "kiin_warnings", concern=concern) == 1)
    return own.officer.read("/office")


def cleared(own):
    def look():
        own.server.pass_time(100)
        return not warnings(own)

    return eventually(look)


def subjects(servers):
    return [message_from_bytes(each, policy=policy.default)["Subject"] for each in servers.delivered]


def test_metrics_are_for_the_holder_of_the_token_and_are_off_without_one(own, club):
    assert scrape(own.url, "made-up-token-for-metricz").status_code == 401
    assert scrape(own.url, own.ann.token).status_code == 401
    assert own.officer.get("/metrics").status_code == 401
    assert scrape(club.url).status_code == 404


def test_metrics_follow_play(own):
    game = Game(own.ann, own.ben, clock="jikkuri").play("Q16", "D4", "Q4")
    live = own.ben.live(game.id)
    assert own.ann.act(game.id, "move", move="C3", ply=3).status_code == 409
    assert figure(own, "kiin_moves_total") == 3
    assert figure(own, "kiin_games", kind="live") == 1
    assert figure(own, "kiin_sockets") == 1
    assert eventually(lambda: figure(own, "kiin_members_online")) == 1
    assert figure(own, "kiin_request_seconds_count", status="409") == 1
    assert figure(own, "kiin_commit_seconds_count") > 3
    assert figure(own, "kiin_disk_free_bytes") > 1e6 < figure(own, "process_resident_memory_bytes")
    game.do(own.ann, "resign")
    live.close()
    eventually(lambda: figure(own, "kiin_sockets") == 0)
    assert figure(own, "kiin_games", kind="live") == 0


@pytest.mark.skipif(not which("promtool"), reason="Prometheus is not installed")
def test_promtool_finds_no_fault(own):
    subprocess.run(["promtool", "check", "metrics"], input=scrape(own.url).content, check=True)


def test_a_backup_that_cannot_be_copied_away_is_told_once_until_it_can_be(own, servers):
    first = eventually(lambda: figure(own, "kiin_last_backup_timestamp_seconds"))
    assert [each.suffix for each in (own.folder / "far").iterdir()] == [".zip"]
    assert "KIIN_" not in (own.folder / "environment").read_text()
    (own.folder / "far").rename(own.folder / "gone")
    own.server.pass_time(86400)
    assert "KIIN_BACKUP_COMMAND exited with 1: cp" in warned(own, "backup")
    assert figure(own, "kiin_last_backup_timestamp_seconds") == first
    eventually(lambda: "バックアップに失敗" in " ".join(subjects(servers)))
    assert "Kiin keeps trying" in own.officer.read("/")

    (own.folder / "gone").rename(own.folder / "far")
    cleared(own)
    assert "Kiin keeps trying" not in own.officer.read("/")
    told = own.officer.read("/notices")
    assert (told.count("the daily backup failed"), "is failing" in told) == (1, False)
    assert " ".join(subjects(servers)).count("バックアップに失敗") == 1
    assert figure(own, "kiin_last_backup_timestamp_seconds") > first


def test_officers_are_told_that_mail_cannot_be_sent_but_not_by_mail(own, servers):
    servers.stop_smtp()
    Game(own.ann, own.ben)
    assert "kiin mail check" in warned(own, "sending")
    assert figure(own, "kiin_mail_waiting") >= 1
    assert figure(own, "kiin_mail_oldest_seconds") > 300
    servers.start_smtp()
    cleared(own)
    eventually(lambda: own.server.pass_time(600) or figure(own, "kiin_mail_waiting") == 0)
    assert "送信できません" not in " ".join(subjects(servers))


def test_officers_are_told_by_mail_that_the_mailbox_cannot_be_read(own, servers):
    servers.stop_imap()
    assert "kiin mail check" in warned(own, "fetching")
    eventually(lambda: "メールボックスを読めません" in " ".join(subjects(servers)))
    servers.start_imap()
    cleared(own)


@postgres.sqlite_only
@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process")
def test_a_disk_that_refuses_writes_is_logged_once_and_so_is_its_recovery(own):
    import resource

    pid, before = own.server.process.pid, own.log
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    # The log is a file too, and must still be written.
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (len(own.server.printed.encode()) + 40_000, limits[1]))
    eventually(
        lambda: own.ann.challenge(None).status_code == 503 and figure(own, "kiin_failed_commits_total") > 20
    )
    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
    assert own.officer.get("/healthz").status_code == 200
    logged = own.log.removeprefix(before)
    assert logged.count("Nothing can be stored") == 1
    assert "Storing works again" in logged


def test_the_log_tells_who_did_what_and_holds_no_secret(own, servers):
    stranger = own.visitor()
    stranger.sign_in("ann", "a-wrong-password")
    stranger.sign_in(PASSWORD, "typed in the wrong box")
    eventually(lambda: own.officer.get("/people/data.zip").status_code == 429)
    own.officer.post("/office/sign-up", "/office", needs_approval="on").raise_for_status()
    assert own.ann.http.post("/challenges", content=bytes(100_000)).status_code == 413
    Game(own.ann, own.ben, game="shogi").play("7g7f")
    reply_tokens = eventually(lambda: re.findall(r"league\+(\w+)@", b"".join(servers.delivered).decode()))
    eventually(lambda: "has gone" in own.log)
    # The mailbox's password must have been used, too.
    eventually(lambda: "Login: user=" in (servers.folder / "log").read_text())

    for line in (
        rf"INFO \[{own.server.process.pid}\] Kiin \d+\.\d+\.\d+ has started on ",
        r"Signed in from 127.0.0.1: member 1 'ann'",
        r"Sign-in failed from 127.0.0.1: member 1 'ann'",
        r"Sign-in failed from 127.0.0.1: no such member",
        r"Officer's act \d+ by member 1 'ann': sign_up_setting",
        r"WARNING .* Refused by a limit: POST /api/challenges from 127.0.0.1, 413",
        r"WARNING .* Somebody has reached the limit on \w+",
        r"DEBUG .* Answered: GET /",
        r" POST /password/<str:secret> from ",
    ):
        assert re.search(line, own.log), line
    secrets = [
        *(PASSWORD, "a-wrong-password", TOKEN, own.ann.token, *own.officer.http.cookies.values()),
        *(link.rpartition("/")[2] for link in own.links),
        *reply_tokens,
        mail_servers.PASSWORD,
        base64.b64encode(f"\0{mail_servers.CLUB}\0{mail_servers.PASSWORD}".encode()).decode(),
    ]
    assert [secret for secret in secrets if secret in own.log] == []
    assert "LOGIN" not in own.log
