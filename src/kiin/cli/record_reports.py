"""How `kiin check` and `kiin count` go through their files, and print what they find."""

import gc
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

import click

from kiin.cli.output import terminal_language
from kiin.presentation.language import translate
from kiin.presentation.terminal import BATCH_STOPPED, DOMAIN

# Anything less is over before more processes would have paid for themselves.
_MANY_FILES = 200
_MANY_BYTES = 1 << 20
_ERASE_LINE = "\r\x1b[K"


class Report(NamedTuple):
    """On one game: its text for standard output and its fault for standard error, if it has them."""

    text: str | None
    fault: str | None


Work = Callable[[str], Iterable[Report]]


def print_reports(work: Work, files: Sequence[str], as_json: bool, many: int = _MANY_FILES) -> tuple[int, int]:
    """Answers how many games were sound, and how many faulty. `many` files make a long batch."""
    # By default the collector runs in the middle of most games, and finds nothing: trees have no cycles.
    gc.set_threshold(20_000)
    is_long = len(files) >= many or (len(files) > 1 and sum(map(_size, files)) >= _MANY_BYTES)
    has_bar = is_long and sys.stderr.isatty()
    shares_screen = has_bar and sys.stdout.isatty()
    is_faulty: Counter[bool] = Counter()
    with (
        _on_all_cores(work, files) if is_long else nullcontext(map(work, files)) as each_file,
        click.progressbar(each_file, len(files), hidden=not has_bar, show_pos=True, file=sys.stderr) as bar,
    ):
        for reports in bar:
            for text, fault in reports:
                if shares_screen or (has_bar and fault):
                    click.echo(_ERASE_LINE, nl=False, err=True)
                if text is not None:
                    # JSON is UTF-8 whatever the terminal's encoding.
                    click.echo(text.encode() if as_json else text)
                if fault:
                    click.echo(fault, err=True)
                is_faulty[bool(fault)] += 1
    return is_faulty[False], is_faulty[True]


@contextmanager
def _on_all_cores(work: Work, files: Sequence[str]) -> Iterator[Iterable[Iterable[Report]]]:
    # Imported here, as they take longer to load than a game takes to check.
    from concurrent.futures import BrokenExecutor

    from kiin.files.in_parallel import cores, in_parallel

    if cores() == 1:
        yield map(work, files)
        return
    try:
        with closing(in_parallel(work, files, cores())) as each_file:
            yield each_file
    except BrokenExecutor:
        raise click.ClickException(translate(DOMAIN, terminal_language(), BATCH_STOPPED)) from None


def _size(file: str) -> int:
    with suppress(OSError, ValueError):
        return Path(file).stat().st_size
    return 0
