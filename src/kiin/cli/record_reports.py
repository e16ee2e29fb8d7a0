"""How `kiin check` and `kiin count` go through their files, and print what they find."""

import gc
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain, groupby, islice
from stat import S_ISDIR
from typing import NamedTuple

import click

from kiin.cli.output import terminal_language
from kiin.files.record_folder import records_under
from kiin.presentation.language import translate
from kiin.presentation.terminal import BATCH_STOPPED, DOMAIN

_BYTES_IN_A_SHARE = 1 << 19
# Fewer are over before more processes would have paid for themselves.
_FEWEST_SHARES = 4
_ERASE_LINE = "\r\x1b[K"


class Report(NamedTuple):
    """On one game: its text for standard output and its fault for standard error, if it has them."""

    text: str | None
    fault: str | None


Work = Callable[[str], Iterable[Report]]


def print_reports(work: Work, names: Sequence[str], as_json: bool, in_a_share: int) -> tuple[int, int]:
    """Answers how many games were sound, and how many faulty. A worker takes `in_a_share` files at most."""
    # By default the collector runs in the middle of most games, and finds nothing: trees have no cycles.
    gc.set_threshold(20_000)
    shares, is_faulty = _shares(names, in_a_share), Counter[bool]()
    first = list(islice(shares, _FEWEST_SHARES))
    if len(first) < _FEWEST_SHARES:
        batches: Iterable[list[Report]] = ([report] for file in chain(*first) for report in work(file))
    else:
        batches = _with_progress(work, chain(first, shares), names)
    for reports in batches:
        _print(reports, as_json)
        is_faulty.update(report.fault is not None for report in reports)
    return is_faulty[False], is_faulty[True]


def _files(names: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Each file with its size. A folder with no records stands for itself, to be reported."""
    for name in names:
        size = _size(name)
        if size is not None:
            yield name, size
            continue
        under = records_under(name)
        for file in chain([next(under, name)], under):
            yield file, _size(file) or 0


def _size(name: str) -> int | None:
    """None for a folder."""
    try:
        found = os.stat(name)  # noqa: PTH116 - making a Path takes longer than this
    except OSError:
        return 0
    return None if S_ISDIR(found.st_mode) else found.st_size


def _shares(names: Sequence[str], most: int) -> Iterator[list[str]]:
    share: list[str] = []
    held = 0
    for file, size in _files(names):
        share.append(file)
        held += size
        if len(share) == most or held >= _BYTES_IN_A_SHARE:
            yield share
            share, held = [], 0
    if share:
        yield share


def _with_progress(work: Work, shares: Iterator[list[str]], names: Sequence[str]) -> Iterator[list[Report]]:
    # Imported here, as they take longer to load than a game takes to check.
    from concurrent.futures import BrokenExecutor

    from kiin.files.in_parallel import cores, in_parallel

    is_shown = sys.stderr.isatty()
    total = sum(1 for _ in _files(names)) if is_shown else 0
    with (
        closing(in_parallel(partial(_do_share, work), shares, cores())) as done,
        click.progressbar(length=total, hidden=not is_shown, show_pos=True, file=sys.stderr) as bar,
    ):
        try:
            for files, reports in done:
                if is_shown:
                    click.echo(_ERASE_LINE, nl=False, err=True)
                yield reports
                bar.update(files)
        except BrokenExecutor:
            raise click.ClickException(translate(DOMAIN, terminal_language(), BATCH_STOPPED)) from None


def _do_share(work: Work, files: Sequence[str]) -> tuple[int, list[Report]]:
    """All are decoded before any is read. In turns, the two jobs would compete for the processor's cache."""
    return len(files), list(chain(*map(work, files)))


def _print(reports: list[Report], as_json: bool) -> None:
    """In the games' order, in as few writes as that allows."""
    lines = ((stream, line) for report in reports for stream, line in enumerate(report) if line is not None)
    for is_fault, run in groupby(lines, lambda each: each[0] == 1):
        text = "\n".join(line for _, line in run)
        # JSON is UTF-8 whatever the terminal's encoding.
        click.echo(text.encode() if as_json and not is_fault else text, err=is_fault)
