"""Mutation testing of the games, the referee and the rulebooks, as docs/mutation.md describes it."""

import argparse
import difflib
import json
import time
import zlib
from collections import Counter, defaultdict
from pathlib import Path

import coverage
import pytest
from _pytest.runner import runtestprotocol
from mutants import mutants_of
from trial import Trials, caches_of

PACKAGES = [Path("src/kiin", name) for name in ("referee", "rulebooks", "games")]
# Those that need no club, but for the sweep of public counts.
TESTS = [
    *("tests/games", "tests/referee", "tests/rulebooks", "--ignore=tests/games/test_go_counting_records.py"),
    *(f"tests/files/test_{name}.py" for name in ("chushogi_public_cases", "league_order")),
    *(f"tests/files/test_{name}_sheets.py" for name in ("league", "rank", "rating")),
]
# Drawing a PDF waits on threads, which a fork does not have.
OPTIONS = ["-q", "--noconftest", "--assert=plain", "--capture=sys", "-m", "not thorough", "-k", "not pdf"]
UNUSED_PLUGINS = ["cacheprovider", "hypothesispytest", "logging", "unraisableexception", "warnings", "xdist"]
LOG = Path(".mutants.jsonl")
CAUGHT = ("killed", "timed out")
VERDICTS = (*CAUGHT, "survived", "not covered")


class Run:
    """A pytest plugin. It notes which lines each test reaches, and then tries the mutants."""

    def __init__(self, paths, known, one_in):
        self.paths, self.known, self.one_in = paths, known, one_in
        self.counts, self.costs, self.kills = defaultdict(Counter), {}, defaultdict(Counter)
        self.near = defaultdict(set)
        self.coverage = coverage.Coverage(data_file=None, include=[f"{each}/*" for each in PACKAGES])
        self.coverage.start()

    def pytest_runtestloop(self, session):
        assert not session.testsfailed, "the tests could not be collected"
        self._time_and_trace(session.items)
        trials = Trials(session, self.costs, self.paths)
        with LOG.open("a", encoding="utf-8", buffering=1) as log:
            for path in self.paths:
                reached = self.coverage.get_data().contexts_by_lineno(str(path.resolve()))
                for mutant in mutants_of(path):
                    if zlib.crc32(mutant.name.encode()) % self.one_in:
                        continue
                    verdict = self.known.get(mutant.name)
                    if verdict not in CAUGHT:
                        verdict = self._judge(trials, mutant, reached)
                        print(json.dumps([mutant.name, verdict]), file=log)
                    if verdict not in CAUGHT:
                        print(f"{path}:{mutant.line} {verdict}: {_change(mutant)}", flush=True)
                    self.counts["/".join(path.parent.parts[2:])][verdict] += 1
        return True

    def _time_and_trace(self, items):
        caches = caches_of(self.paths)
        for item in items:
            for each in caches:
                each.cache_clear()
            self.coverage.switch_context(item.nodeid)
            start = time.process_time()
            assert not any(report.failed for report in runtestprotocol(item, log=False)), item.nodeid
            self.costs[item.nodeid] = time.process_time() - start
        self.coverage.stop()
        data = self.coverage.get_data()
        for file in data.measured_files():
            self.near[Path(file).parent] |= set().union(*data.contexts_by_lineno(file).values()) - {""}

    def _judge(self, trials, mutant, reached):
        tests = {test for line in mutant.lines for test in reached.get(line, ())}
        # What runs on import is traced under no test's name.
        is_imported = "" in tests or not mutant.function
        kills, verdict = self.kills[mutant.path], "not covered"
        if mutant.function and (tests := tests - {""}):
            order = sorted(tests, key=lambda test: self.costs[test] / (1 + 5 * kills[test]))
            verdict, last = trials.with_function_swapped(mutant, order)
        if is_imported and verdict not in CAUGHT:
            order = sorted(self._tests_near(mutant.path), key=lambda test: (-kills[test], self.costs[test]))
            verdict, last = trials.with_all_imported_again(mutant, order)
        if verdict == "killed":
            kills[last] += 1
        return verdict

    def _tests_near(self, path):
        """The files of those that reach its folder, and of those that run no line and so only read tables."""
        tests = self.near[path.resolve().parent] | self.costs.keys() - set().union(*self.near.values())
        files = {test.partition("::")[0] for test in tests}
        return [test for test in self.costs if test.partition("::")[0] in files]


def _change(mutant):
    old, new = mutant.old.split("\n"), mutant.new.split("\n")
    if len(old) > 1:
        changed = [line for line in difflib.unified_diff(old, new, n=0) if line[:2] not in ("--", "++", "@@")]
        old, new = ([line[1:] for line in changed if line[0] == sign] for sign in "-+")
    return " -> ".join(" ".join(" ".join(lines).split()) for lines in (old, new))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", type=Path, default=PACKAGES, help="files or folders to mutate")
    parser.add_argument("--again", action="store_true", help=f"leave out what {LOG} has as caught")
    parser.add_argument("--one-in", type=int, default=1, metavar="N", help="try only a fixed sample")
    asked = parser.parse_args()
    paths = [path for each in asked.places for path in (sorted(each.rglob("*.py")) or [each])]
    known = dict(map(json.loads, LOG.read_text(encoding="utf-8").splitlines())) if asked.again else {}

    run = Run(paths, known, asked.one_in)
    status = pytest.main([*TESTS, *OPTIONS, *(f"-pno:{name}" for name in UNUSED_PLUGINS)], [run])
    print("| Package | Mutants |", " | ".join(verdict.capitalize() for verdict in VERDICTS), "|")
    for package, counts in run.counts.items():
        print(f"| `{package}` | {counts.total()} |", " | ".join(str(counts[each]) for each in VERDICTS), "|")
    raise SystemExit(status)


main()
