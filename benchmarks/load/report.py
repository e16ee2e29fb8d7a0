"""The table's lines, in Markdown."""

LEAST_BOUND_MS = 25
TIMES_THE_RELAY = 5


def line(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def head():
    line("Measure", "Kiin", "Relay", "Goal", "Met")
    line(*["---"] * 5)


def row(measure, kiin, relay="", goal="", is_met=None):
    line(measure, kiin, relay, goal, {True: "yes", False: "**no**", None: ""}[is_met])


def latency_row(measure, waits, relay_waits):
    bound = max(LEAST_BOUND_MS, TIMES_THE_RELAY * _p99(relay_waits))
    row(measure, _spread(waits), _spread(relay_waits), f"p99 {bound:.0f} ms", _p99(waits) <= bound)


def _p99(waits):
    return waits[len(waits) * 99 // 100]


def _spread(waits):
    return f"p99 {_p99(waits):.1f} ms (median {waits[len(waits) // 2]:.1f}, longest {waits[-1]:.0f})"
