"""A batch of uploaded files, read by a process of its own: it has its own GIL, and can be given limits."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from kiin.files.children import children
from kiin.files.process_limits import limit_memory
from kiin.files.record_file import is_zip
from kiin.files.record_tree import RefusedGame, UploadedGame, read_upload
from kiin.files.record_zip import count_files
from kiin.records.protocol import Fault

MAX_GAME_MEGABYTES = 2
MAX_NODES = 10_000
_SECONDS_FOR_A_GAME = 30
_MOST_MEMORY = 1 << 30
# -P keeps the server's working directory out of the import path.
_READER = (sys.executable, "-P", "-m", "kiin.files.record_batch")
# NumPy, if the detection of encodings loads it, would reserve memory for every core.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}


class Batch(Struct):
    """The file at `path` holds `files` end to end. Each is a name and a size."""

    path: str
    files: list[tuple[str, int]]
    rules: str | None = None
    first: int = 0


class Step(Struct):
    """`done` counts the batch's files, with a fraction for a zip. A step with no game opens a file."""

    done: float
    game: UploadedGame | None = None
    refused: RefusedGame | None = None


def read_batch(batch: Batch) -> Iterator[Step]:
    """If the reader is stopped by a limit, another starts at the next file."""
    first = batch.first
    while first < len(batch.files):
        with children.started(
            _READER, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=os.environ | _ONE_THREAD
        ) as reader:
            assert reader.stdin and reader.stdout
            reader.stdin.write(msgspec.json.encode(msgspec.structs.replace(batch, first=first)))
            reader.stdin.close()
            for line in reader.stdout:
                if line.endswith(b"\n"):
                    step = msgspec.json.decode(line, type=Step)
                    first = int(step.done)
                    yield step
        if reader.returncode == 0:
            return
        yield Step(first, refused=RefusedGame(batch.files[first][0], Fault("reading_stopped")))
        first += 1


def _steps(batch: Batch) -> Iterator[Step]:
    with Path(batch.path).open("rb") as staged:
        staged.seek(sum(size for _, size in batch.files[: batch.first]))
        for index, (name, size) in enumerate(batch.files[batch.first :], batch.first):
            yield Step(index)
            data, seen = staged.read(size), set()
            inside = count_files(data) if is_zip(data) else 0
            for game in read_upload(name, data, rules=batch.rules):
                seen.add(game.file)
                done = index + len(seen) / (max(inside, len(seen)) + 1)
                kept = _within_limits(game) if isinstance(game, UploadedGame) else game
                yield Step(done, kept) if isinstance(kept, UploadedGame) else Step(done, refused=kept)


def _within_limits(game: UploadedGame) -> UploadedGame | RefusedGame:
    """The server reads a record again whenever it is shown."""
    if game.nodes <= MAX_NODES + 1 and len(game.text.encode()) <= MAX_GAME_MEGABYTES << 20:
        return game
    limits = Fault("too_large_to_keep", None, {"megabytes": MAX_GAME_MEGABYTES, "nodes": MAX_NODES})
    return RefusedGame(game.file, limits)


def _main() -> None:
    limit_memory(_MOST_MEMORY)
    if sys.platform != "win32":
        os.nice(10)
    for step in _steps(msgspec.json.decode(sys.stdin.buffer.read(), type=Batch)):
        sys.stdout.buffer.write(msgspec.json.encode(step) + b"\n")
        sys.stdout.buffer.flush()
        if sys.platform != "win32":
            # Processor time, as waiting for the server to take a game is no fault of the file.
            signal.setitimer(signal.ITIMER_PROF, _SECONDS_FOR_A_GAME)


if __name__ == "__main__":
    _main()
