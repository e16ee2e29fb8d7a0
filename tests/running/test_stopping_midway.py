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
from tests.support.postgres import ask, needs_postgresql, sqlite_only
from tests.support.server import Server, eventually

pytestmark = pytest.mark.thorough
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it looks for children in /proc")


def with_a_backup(length, *arguments, **options):
    return Server(*arguments, command=(sys.executable, slow_backup.__file__, length), **options)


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


def terminate(server):
    server.process.terminate()


def has_ended(process):
    with suppress(OSError):
        return b"State:\tZ" in (process / "status").read_bytes()
    return True


@sqlite_only
def test_a_backup_that_is_nearly_done_is_finished(tmp_path):
    with with_a_backup("nearly-done", "--data", tmp_path) as server:
        server.printed_like("(A copy has begun)")
    assert (server.process.returncode, kept_in(tmp_path)) == (0, ["daily"])


@sqlite_only
def test_a_long_backup_is_dropped_and_the_next_start_makes_it_whole(tmp_path):
    with with_a_backup("endless", "--data", club := tmp_path / "club") as server:
        server.printed_like("(A copy has begun)")
    assert (server.process.returncode, "daily" in kept_in(club)) == (0, False)
    with Server("--data", club) as server:
        backup.restore(Path(server.printed_like(r"day's backup is in (.*\.zip)")), tmp_path / "restored")
    assert kept_in(club) == ["daily"]


@sqlite_only
def test_a_demo_is_never_backed_up_and_leaves_nothing(tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path), "KIIN_BACKUP_COMMAND": f'cp "$BACKUP" {tmp_path}'}
    with with_a_backup("endless", "--demo", env=environment) as server:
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
@pytest.mark.parametrize("stop", [press_ctrl_c, terminate])
def test_a_stop_ends_the_backup_command_with_all_that_it_started_and_is_no_failure(tmp_path, stop):
    (note := tmp_path / "pid").touch()
    environment = os.environ | {"KIIN_BACKUP_COMMAND": f"sleep 600 & echo $! > {note}; wait"}
    with Server("--data", club := tmp_path / "club", env=environment, start_new_session=True) as server:
        copying = Path("/proc", eventually(note.read_text).strip())
        stop(server)
        assert server.process.wait(20) == 0
    eventually(lambda: has_ended(copying))
    assert ask(club, "SELECT problem FROM kiin_trouble") == []


def preview_a_large_sheet(visitor):
    sheet = "name,email\n" + "".join(f"member{n},member{n}@example.org\n" for n in range(1200))
    return visitor.post("/sheets/members", "/sheets/members", files={"sheet": ("members.csv", sheet)})


def preview_a_workbook(visitor):
    workbook = visitor.get("/sheets/members/export.xlsx").content
    return visitor.post("/sheets/members", "/sheets/members", files={"sheet": ("members.xlsx", workbook)})


@on_linux
@pytest.mark.parametrize(
    ("ask_for", "module"),
    [(preview_a_large_sheet, "kiin.site.errand"), (preview_a_workbook, "kiin.files.sheets.workbook_process")],
)
def test_ctrl_c_waits_a_little_for_a_request_s_child_and_then_ends_it(tmp_path, ask_for, module):
    (hooks := tmp_path / "hooks").mkdir()
    stall = f"import sys, time\nif {module!r} in sys.orig_argv: time.sleep(600)"
    (hooks / "sitecustomize.py").write_text(stall)
    with OwnClub(tmp_path) as own, ThreadPoolExecutor() as aside:
        own.stop()
        own.start(prefix=["setsid"], PYTHONPATH=str(hooks))
        answer = aside.submit(ask_for, own.crown_ann())
        child = child_of(own.server, module.encode())
        press_ctrl_c(own.server)
        assert own.server.process.wait(25) == 0
        assert ("was cut off" in answer.result().text, "Traceback" in own.server.printed) == (True, False)
    eventually(lambda: has_ended(child))
