"""A stop that comes while a backup, or another process's work, is under way."""

import io
import os
import random
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import openpyxl
import psutil
import pytest

from kiin.storage import backup
from tests.support import slow_backup
from tests.support.own_club import OwnClub
from tests.support.postgres import ask, needs_postgresql, sqlite_only
from tests.support.processes import has_ended
from tests.support.program import WALLS, Game
from tests.support.server import Server, eventually

_WORKBOOK_READER = "kiin.files.sheets.workbook_process"

pytestmark = pytest.mark.thorough
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it uses setsid and timeout")


def with_a_backup(length, *arguments, **options):
    return Server(*arguments, command=(sys.executable, slow_backup.__file__, length), **options)


def kept_in(folder):
    return [each.name.partition("-")[0] for each in (folder / backup.AUTOMATIC).iterdir()]


def child_of(server, argument):
    def look():
        for process in psutil.Process(server.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if argument in process.cmdline():
                    return process
        return None

    return eventually(look)


def restart_holding(own, module):
    """The module's process waits at its start until the file that this answers is made."""
    (hooks := own.folder / "hooks").mkdir()
    (hooks / "sitecustomize.py").write_text(
        "import os, sys, time\n"
        f"while {module!r} in sys.orig_argv and not os.path.exists({str(hooks / 'go')!r}): time.sleep(0.02)"
    )
    own.callback((hooks / "go").touch)
    own.stop()
    own.start(prefix=["setsid"], PYTHONPATH=str(hooks))
    return hooks / "go"


def press_ctrl_c(server):
    """A terminal signals the whole group."""
    os.killpg(server.process.pid, signal.SIGINT)


def terminate(server):
    server.process.terminate()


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
        child = child_of(server, "backup")
        press_ctrl_c(server)
        assert server.process.wait(20) == 0
        assert ("failed" in server.printed, child.is_running()) == (False, False)


@on_linux
@pytest.mark.parametrize(
    ("stop", "program"),
    [(press_ctrl_c, "sleep 600"), (terminate, "sleep 600"), (terminate, "timeout 60 sleep 60")],
)
def test_a_stop_ends_the_backup_command_with_all_that_it_started_and_is_no_failure(tmp_path, stop, program):
    (note := tmp_path / "pid").touch()
    environment = os.environ | {"KIIN_BACKUP_COMMAND": f"{program} & echo $! > {note}; wait"}
    with Server("--data", club := tmp_path / "club", env=environment, start_new_session=True) as server:
        copying = int(eventually(note.read_text))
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


def preview_a_large_workbook(visitor):
    workbook, saved, dice = openpyxl.Workbook(), io.BytesIO(), random.Random(1)
    workbook.active.append(["name", "email"])
    for n in range(2000):
        workbook.active.append([f"member{n}", f"{dice.randbytes(16).hex()}@example.org"])
    workbook.save(saved)
    return visitor.post("/sheets/members", "/sheets/members", files={"sheet": ("members.xlsx", saved)})


@on_linux
@pytest.mark.parametrize(
    ("ask_for", "module"),
    [
        (preview_a_large_sheet, "kiin.site.errand"),
        (preview_a_workbook, _WORKBOOK_READER),
        (preview_a_large_workbook, _WORKBOOK_READER),
    ],
)
def test_ctrl_c_ends_a_request_s_child_that_goes_on_too_long(tmp_path, ask_for, module):
    with ThreadPoolExecutor() as aside, OwnClub(tmp_path) as own:
        restart_holding(own, module)
        answer = aside.submit(ask_for, own.crown_ann())
        child = child_of(own.server, module)
        press_ctrl_c(own.server)
        assert own.server.process.wait(25) == 0
        assert ("was cut off" in answer.result().text, "Traceback" in own.server.printed) == (True, False)
        eventually(lambda: has_ended(child.pid))


@on_linux
def test_ctrl_c_lets_a_request_s_child_finish(tmp_path):
    with ThreadPoolExecutor() as aside, OwnClub(tmp_path) as own:
        go = restart_holding(own, _WORKBOOK_READER)
        answer = aside.submit(preview_a_workbook, own.crown_ann())
        child = child_of(own.server, _WORKBOOK_READER)
        press_ctrl_c(own.server)
        own.server.printed_like("(Kiin is stopping)")
        go.touch()
        assert own.server.process.wait(25) == 0
        assert (answer.result().status_code, "was cut off" in answer.result().text) == (200, False)
        assert has_ended(child.pid)


@on_linux
def test_a_stop_ends_the_search_for_dead_stones_and_the_next_start_proposes_them(tmp_path):
    with OwnClub(tmp_path) as own:
        restart_holding(own, "kiin.worker.estimator")
        game = Game(own.ann, own.ben, size=9).play(*WALLS)
        child = child_of(own.server, "kiin.worker.estimator")
        assert own.stop(within=30) == 0
        assert (has_ended(child.pid), "could not be worked out" in own.server.printed) == (True, False)
        own.start()
        assert eventually(lambda: game.now["dead"]) == ["G7"]
