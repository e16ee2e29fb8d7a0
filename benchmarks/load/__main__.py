"""The load table of docs/performance.md, measured on loopback. It needs Linux.

Usage: python -m benchmarks.load [ROW...] [--size FRACTION] [--postgresql URL] [--workers N]
"""

import argparse
import gc
import os
import resource
import signal

import uvloop

from benchmarks.load import cost, crowd, latency, memory, report, restart, sharing

ROWS = {
    "cost": cost.measure,
    "latency": latency.measure,
    "idle": memory.measure_idle,
    "soak": memory.measure_soak,
    "crowd": crowd.measure,
    "restart": restart.measure,
    "sharing": sharing.measure,
}


class Options(argparse.Namespace):
    def scaled(self, count):
        return max(1, round(count * self.size))


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__.partition("\n")[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--size", type=float, default=1, help="a fraction of the full load, such as 0.2")
    parser.add_argument(
        "--postgresql", metavar="URL", help="a server on this machine, in which to make databases"
    )
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args(namespace=Options())
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")

    # The servers inherit these, and must never touch a real club's database or mail.
    for name in [name for name in os.environ if name.startswith("KIIN_")]:
        del os.environ[name]
    os.environ.update(KIIN_RATE_LIMITS="off", KIIN_LOG_LEVEL="warning")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # So that the servers are stopped, as after Ctrl+C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A collection here would be timed as the server's wait.
    gc.disable()
    report.head()
    for name in options.rows or ROWS:
        uvloop.run(ROWS[name](options))


if __name__ == "__main__":
    main()
