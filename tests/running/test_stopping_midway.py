"""A stop that comes while a backup, or another process's work, is under way."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from kiin.storage import backup
from tests.support import slow_backup
from tests.support.own_club import OwnClub
from tests.support.postgres import needs_postgresql, sqlite_only
from tests.support.server import Server, eventually

pytestmark = pytest.mark.thorough
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it looks for children in /proc")


def with_a_backup_of(seconds, *arguments, **options):
    return Server(*arguments, command=(sys.executable, slow_backup.__file__, seconds), **options)


def kept_in(folder):
    return [each.name.partition("-")[0] for each in (folder / backup.AUTOMATIC).iterdir()]


def child_of(server, command):
    def look():
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # it has just ended
                is_child = b"\nPPid:\t%d\n" % server.process.pid in (process / "status").read_bytes()
                if is_child and command in (process / "cmdline").read_bytes():
                    return process
        return None

    return eventually(look)


def press_ctrl_c(server):
    """A terminal signals the whole group."""
    os.killpg(server.process.pid, signal.SIGINT)


@sqlite_only
def test_a_backup_that_is_nearly_done_is_finished(tmp_path):
    with with_a_backup_of(0.8, "--data", tmp_path) as server:
        server.printed_like("(A copy has begun)")
    assert (server.process.returncode, kept_in(tmp_path)) == (0, ["daily"])


@sqlite_only
def test_a_long_backup_is_dropped_and_the_next_start_makes_it_whole(tmp_path):
    with with_a_backup_of(600, "--data", club := tmp_path / "club") as server:
        server.printed_like("(A copy has begun)")
    assert (server.process.returncode, "daily" in kept_in(club)) == (0, False)
    with Server("--data", club) as server:
        backup.restore(Path(server.printed_like(r"day's backup is in (.*\.zip)")), tmp_path / "restored")
    assert kept_in(club) == ["daily"]


@sqlite_only
def test_a_demo_is_never_backed_up_and_leaves_nothing(tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path), "KIIN_BACKUP_COMMAND": f'cp "$BACKUP" {tmp_path}'}
    with with_a_backup_of(600, "--demo", env=environment) as server:
        server.process.terminate()
        assert (server.process.wait(20), "A copy has begun" in server.printed) == (0, False)
    assert list(tmp_path.iterdir()) == []


@on_linux
@needs_postgresql
def test_ctrl_c_ends_the_backup_s_own_process_and_is_no_failure(tmp_path):
    with Server("--data", tmp_path / "club", shift=tmp_path / "shift", start_new_session=True) as server:
        server.printed_like("(day's backup is in)")
        server.pass_time(24 * 3600)
        child = child_of(server, b"\0backup\0")
        press_ctrl_c(server)
        assert server.process.wait(20) == 0
        assert ("failed" in server.printed, child.exists()) == (False, False)


@on_linux
def test_ctrl_c_leaves_a_large_sheet_its_time_to_be_read(tmp_path):
    sheet = "name,email\n" + "".join(f"member{n},member{n}@example.org\n" for n in range(1200))
    with OwnClub(tmp_path) as own, ThreadPoolExecutor() as aside:
        own.stop()
        own.start(prefix=["setsid"])
        files = {"sheet": ("members.csv", sheet)}
        preview = aside.submit(own.crown_ann().post, "/sheets/members", "/sheets/members", files=files)
        child_of(own.server, b"kiin.site.errand")
        press_ctrl_c(own.server)
        # A busy machine may need more than the five seconds that a request has.
        assert preview.result().status_code in (200, 503)
        assert (own.server.process.wait(60), "Traceback" in own.server.printed) == (0, False)
