"""Long batches of records, which several processes share."""

import json
import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from kiin.cli import main
from kiin.files import in_parallel
from tests.support.damaged_records import damaged_texts

# Two cores, whatever the machine has.
KIIN = (
    sys.executable,
    "-c",
    "from kiin.files import in_parallel; in_parallel.cores = lambda: 2; from kiin.cli import main; main()",
)


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["missing.kif"]
    for kind in ("kif", "ki2u", "csa", "usi", "sgf"):
        for text in damaged_texts(kind, 20 if kind == "sgf" else 3):
            names.append(f"{len(names)}.{kind}")
            (tmp_path / names[-1]).write_bytes(text.encode("cp932" if kind == "kif" else "utf-8"))
    return names


@pytest.mark.parametrize("command", ["check", "count"])
def test_a_batch_prints_what_each_file_prints_alone_in_order_and_no_progress(files, command):
    alone = [CliRunner().invoke(main, [command, "--json", name], catch_exceptions=False) for name in files]
    batch = subprocess.run([*KIIN, command, "--json", *files], capture_output=True, encoding="utf-8")
    assert batch.stdout == "".join(each.stdout for each in alone)
    assert batch.stderr == "".join(each.stderr for each in alone)
    assert (batch.returncode, {each.exit_code for each in alone}) == (1, {0, 1})


@pytest.mark.parametrize("command", ["check", "count"])
def test_a_folder_stands_for_its_records_in_order_of_name(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    records = ["g/B.SGF", "g/z.sgf", "g/2024/a.sgf", "g/2024/春/a.sgf", "g/a.sgf/a.sgf"]
    others = ["g/._z.sgf", "g/.git/a.sgf", "g/__MACOSX/a.sgf", "g/notes.txt", "g/sgf", "none/a.png"]
    for path in map(Path, reversed(records + others)):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("(;SZ[9]KM[6.5];B[cc];W[gg];B[];W[])")
    done = CliRunner().invoke(main, [command, "--json", "none", "g"], catch_exceptions=False)
    lines = list(map(json.loads, done.stdout.splitlines()))
    assert [Path(each["file"]).as_posix() for each in lines] == ["none", *records]
    assert (done.exit_code, lines[0]["fault"]["code"]) == (1, "no_records_in_folder")


def test_a_large_folder_prints_what_its_files_print(files):
    named = [os.path.join(".", name) for name in sorted(files[1:])]  # noqa: PTH118
    whole, each = (subprocess.run([*KIIN, "check", *given], capture_output=True) for given in (["."], named))
    assert (whole.stdout, whole.stderr) == (each.stdout, each.stderr)
    assert whole.stdout.count(b"\n") > 100


def test_a_folder_that_cannot_be_listed_is_a_fault(tmp_path, monkeypatch):
    def refuse(name):
        raise PermissionError

    monkeypatch.setattr(os, "scandir", refuse)
    done = CliRunner().invoke(main, ["check", "--json", str(tmp_path)], catch_exceptions=False)
    assert (done.exit_code, json.loads(done.stdout)["fault"]["code"]) == (1, "cannot_open")


@pytest.mark.skipif(sys.platform == "win32", reason="It has no pseudo-terminals")
def test_a_terminal_is_shown_the_progress_and_the_output_is_not(files):
    screen, terminal = os.openpty()
    with (
        Path("out").open("wb") as output,
        subprocess.Popen([*KIIN, "check", *files], stdout=output, stderr=terminal),
    ):
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while more := os.read(screen, 1 << 16):
                shown += more
    os.close(screen)
    assert f" 50/{len(files)}".encode() in shown and f"{len(files)}/{len(files)}".encode() in shown
    assert b"\r\x1b[Kmissing.kif" in shown
    assert b"\x1b" not in Path("out").read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="Only a forked worker knows the script")
def test_the_shares_are_done_by_other_processes_and_only_a_few_ahead_of_the_reader(tmp_path):
    script = """
import os, pathlib
from kiin.files.in_parallel import in_parallel
def work(number):
    pathlib.Path(str(number)).touch()
    return os.getpid()
done = in_parallel(work, range(1000), 2)
others = {next(done) for _ in range(10)} - {os.getpid()}
done.close()
print(len(others), len(os.listdir()))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, check=True)
    others, begun = map(int, done.stdout.split())
    assert others >= 1 and 10 <= begun <= 20


def test_a_worker_that_is_killed_stops_the_batch_with_the_cause(files, monkeypatch):
    def first_share_only(work, shares, workers):
        yield work(next(shares))
        raise BrokenExecutor

    monkeypatch.setattr(in_parallel, "in_parallel", first_share_only)
    done = CliRunner().invoke(main, ["check", "--json", *files], catch_exceptions=False)
    assert (done.exit_code, len(done.stdout.splitlines())) == (1, 50)
    assert "have not been read" in done.stderr.splitlines()[-1]
