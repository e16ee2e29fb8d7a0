"""The commands that need no server, against other programs and against the start of a bare Python."""

import re
from functools import partial

from benchmarks import check_chushogi, check_sgf, check_shogi, start_up
from benchmarks.cpu_time import print_rows


def show(pattern, is_quick, peers):
    """`peers` is the folder where tsshogi and shogiops are installed, or None."""
    measures = {"command start-up": start_up.measure}
    if not is_quick:
        measures |= {
            "command check sgf": check_sgf.measure,
            "command check shogi": partial(check_shogi.measure, peers),
            "command check chushogi": partial(check_chushogi.measure, peers),
        }
    rows = [row for name, measure in measures.items() if re.search(pattern, name) for row in measure()]
    print_rows(sorted(rows, key=_share_of_goal))


def _share_of_goal(row):
    return row.reference_seconds / row.seconds / row.goal if row.seconds and row.goal else float("inf")
