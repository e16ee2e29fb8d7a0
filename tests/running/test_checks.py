import os
import re
import shutil
import subprocess
import sys
from datetime import timedelta

import pytest
from django.test import override_settings
from django.utils import timezone

from kiin.mail.servers import mail_settings
from kiin.rulings import Refused
from kiin.services import clock
from kiin.site import checks
from tests.support.own_club import OwnClub
from tests.support.server import KIIN, eventually
from tests.support.visitor import PASSWORD, words

HTTPS = "https://kiin.example.org"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's limits and users")


def codes(rulings):
    return {each.code for each in rulings}


@pytest.mark.parametrize(
    ("listening_on", "url", "environment", "user", "expected"),
    [
        ("127.0.0.1", None, {"KIIN_RATE_LIMITS": "off"}, 0, set()),
        ("127.0.0.1", HTTPS, {}, 1000, set()),
        ("10.0.0.5", HTTPS, {}, 1000, set()),
        ("0.0.0.0", None, {}, 1000, {"no_tls"}),
        ("127.0.0.1", "http://kiin.example.org", {}, 1000, {"no_tls"}),
        ("::", HTTPS, {}, 1000, {"way_round_the_proxy"}),
        ("127.0.0.1", HTTPS, {"KIIN_RATE_LIMITS": "off"}, 0, {"limits_are_off", "serving_as_root"}),
    ],
)
def test_an_unsafe_way_onto_the_network_is_doubted(
    listening_on, url, environment, user, expected, monkeypatch
):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert codes(checks.of_address(listening_on, url, environment)) == expected


@pytest.mark.parametrize(
    ("environment", "url", "expected"),
    [
        ({"KIIN_MAIL_URL": "smtps://a@example.org:b@smtp.example.org"}, HTTPS, set()),
        ({"KIIN_MAIL_URL": "smtps://a@example.org:b@smtp.example.org"}, None, {"mail_without_url"}),
        ({"KIIN_MAIL_URL": "file:///var/mail"}, None, set()),
        ({"KIIN_MAILBOX_URL": "imaps://a:b@imap.example.org"}, HTTPS, {"mailbox_without_mail"}),
    ],
)
def test_mail_that_is_half_set_up_is_doubted(environment, url, expected):
    with override_settings(**mail_settings(environment), KIIN_URL=url):
        assert codes(checks.of_mail()) == expected


def test_a_clock_that_is_behind_the_club_s_data_is_doubted(club):
    club.member()

    def doubts(days):
        with clock.pretending(timezone.localdate() + timedelta(days)):
            return codes(checks.of_clock())

    assert club.outside(doubts, -1) == {"clock_is_behind"}
    assert club.outside(doubts, 10_000) == set()


def test_too_old_an_sqlite_is_refused():
    with pytest.raises(Refused, match=r"3\.27\.2"):
        checks.require_sqlite((3, 27, 2))


@pytest.mark.parametrize(
    "environment", [{"KIIN_LOG_LEVEL": "loud"}, {"KIIN_METRICS_TOKEN": "short"}, {"KIIN_LOW_DISK_MB": "1GB"}]
)
def test_a_setting_that_cannot_be_meant_is_refused_by_name(environment, tmp_path):
    command = [*KIIN, "serve", "--port", "0", "--data", tmp_path]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert re.fullmatch(rf"Error: .*{next(iter(environment))}.*\n", done.stderr)


@on_linux
@pytest.mark.parametrize("locked", [".", "club.sqlite3-wal"])
def test_a_folder_or_file_that_cannot_be_written_is_named_with_its_remedy(locked, tmp_path):
    (tmp_path / "club.sqlite3-wal").touch()
    (tmp_path / locked).chmod(0o500)
    # Root may write anything, unless it gives that power up.
    humble = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [*humble, *KIIN, "serve", "--port", "0", "--data", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert f"cannot write {tmp_path / locked}. " in done.stderr
    assert "chown" in done.stderr


@on_linux
def test_a_server_starts_with_warnings_and_its_officers_hear_of_a_short_disk_until_there_is_room(tmp_path):
    import resource

    short = {"KIIN_LOW_DISK_MB": str(shutil.disk_usage(tmp_path).total), "KIIN_MAIL_ULR": "smtp://localhost"}
    limit = ("prlimit", "--nofile=256:1000")
    with OwnClub(tmp_path, prefix=limit, **short) as own:
        assert resource.prlimit(own.server.process.pid, resource.RLIMIT_NOFILE) == (1000, 1000)
        for remedy in ("LimitNOFILE", "Did you mean KIIN_MAIL_URL?", "enlarge the disk"):
            assert remedy in own.log
        officer = own.crown_ann()
        assert "enlarge the disk" in officer.read("/office")
        assert "disk" not in words(own.visitor().post("/sign-up", name="Made Up", password=PASSWORD))
        eventually(lambda: own.server.pass_time(30) or "enlarge the disk" in officer.read("/notices"))

        own.stop()
        own.start(KIIN_LOW_DISK_MB="1")
        eventually(lambda: "nearly full" not in officer.read("/"))
        told = officer.read("/notices")
        assert (told.count("was short of room"), "enlarge the disk" in told) == (1, False)
        assert "enlarge the disk" not in own.log
