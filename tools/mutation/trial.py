"""Running tests against one mutant, in a fork of a pytest session that has them loaded."""

import functools
import gc
import importlib.machinery
import os
import resource
import signal
import sys
import traceback
from types import CodeType, FunctionType

from _pytest.runner import runtestprotocol

_MOST_MEMORY = 2 << 30
_IMPORT_SECONDS = 3
_STALLED_SECONDS = 120
_BROKEN = 2
_VERDICTS = {0: "survived", -signal.SIGPROF: "timed out"}


class Trials:
    """A trial answers its verdict and the test that gave it. `costs` are each test's usual CPU seconds."""

    def __init__(self, session, costs, paths):
        self._session, self._costs = session, costs
        self._items = {item.nodeid: item for item in session.items}
        self._functions = {}
        for each in _every_object():
            if type(each) is FunctionType:
                self._functions[each.__code__.co_filename, each.__code__.co_qualname] = each
        for each in caches_of(paths):
            each.cache_clear()
        gc.freeze()

    def with_function_swapped(self, mutant, tests):
        def items():
            filename = str(mutant.path.resolve())
            code = compile(mutant.source, filename, "exec")
            for name in mutant.function.split("."):
                code = next(c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)
            self._functions[filename, mutant.function].__code__ = code
            return (self._items[test] for test in tests)

        return self._forked(items)

    def with_all_imported_again(self, mutant, tests):
        """For what is worked out on import, such as a table or a default."""

        def items():
            _import_from_now_on(mutant)
            for file in dict.fromkeys(test.partition("::")[0] for test in tests):
                signal.setitimer(signal.ITIMER_PROF, _IMPORT_SECONDS)
                found = {item.nodeid: item for item in self._session.perform_collect([file])}
                if self._session.testsfailed:
                    yield None
                yield from (found[test] for test in tests if test in found)

        return self._forked(items)

    def _forked(self, items):
        reader, writer = os.pipe()
        if not (child := os.fork()):
            try:
                os._exit(self._run(items, writer))
            finally:
                traceback.print_exc()
                os._exit(_BROKEN)
        os.close(writer)
        with os.fdopen(reader, encoding="utf-8") as pipe:
            last = pipe.read().rpartition("\n")[2]
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status in (_BROKEN, -signal.SIGALRM):
            raise RuntimeError(f"the trial itself failed or stalled, at {last or 'its start'}")
        return _VERDICTS.get(status, "killed"), last

    def _run(self, items, writer):
        signal.alarm(_STALLED_SECONDS)
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
        for item in items():
            if item is None:
                return 1
            os.write(writer, f"\n{item.nodeid}".encode())
            signal.setitimer(signal.ITIMER_PROF, 0.5 + 3 * self._costs[item.nodeid])
            # Wording a failure takes longer than most tests do.
            item.repr_failure = item._repr_failure_py = lambda *_, **__: "failed"
            if any(report.failed for report in runtestprotocol(item, log=False)):
                return 1
        return 0


def caches_of(paths):
    files = {str(path.resolve()) for path in paths}
    wrappers = (each for each in _every_object() if type(each) is functools._lru_cache_wrapper)
    return [each for each in wrappers if getattr(sys.modules.get(each.__module__), "__file__", None) in files]


def _every_object():
    # The command line freezes what it has imported, which hides it from the collector.
    gc.unfreeze()
    return gc.get_objects()


def _import_from_now_on(mutant):
    loader = importlib.machinery.SourceFileLoader
    usual, filename = loader.get_code, str(mutant.path.resolve())
    loader.get_code = lambda self, name: (
        compile(mutant.source, filename, "exec") if self.path == filename else usual(self, name)
    )
    for name in [name for name in sys.modules if name.partition(".")[0] in ("kiin", "tests")]:
        del sys.modules[name]
