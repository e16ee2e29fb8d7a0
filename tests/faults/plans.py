"""Which faults fall, in which order. After each that a plan yields, play must go on before the next."""

from tests.faults.mishaps import LONG, MOST_STEP, VERY_LONG


def each_once(mishaps, chance, has_workers):
    """The short form."""
    yield mishaps.stop_mail()
    yield mishaps.step_clock(MOST_STEP)
    yield mishaps.kill_server(0 if has_workers else LONG)
    yield mishaps.drop_client()
    yield mishaps.stall_client()
    yield mishaps.step_clock(-MOST_STEP)
    yield mishaps.kill_starting_server()
    yield mishaps.start_mail()
    yield mishaps.fill_disk(0 if has_workers else LONG)
    if has_workers:
        yield mishaps.kill_worker()
        yield mishaps.restart_database("fast")
        yield mishaps.restart_database("immediate", LONG)
        yield mishaps.freeze_worker(LONG)


def until_killed(kills):
    """The long form."""

    def plan(mishaps, chance, has_workers):
        def seconds():
            return LONG if chance.random() < 0.4 else chance.uniform(0, 2)

        weighted = [
            (15 if has_workers else 80, mishaps.kill_server),
            (1.5, lambda: mishaps.kill_server(LONG)),
            (3 if has_workers else 9, mishaps.kill_starting_server),
            (2, lambda: mishaps.fill_disk(seconds())),
            (2, mishaps.stop_mail),
            (6, mishaps.start_mail),
            (6, lambda: mishaps.step_clock(chance.uniform(-MOST_STEP, MOST_STEP))),
            (4, mishaps.drop_client),
            (3, mishaps.stall_client),
        ]
        if has_workers:
            weighted += [
                (78, mishaps.kill_worker),
                (2, lambda: mishaps.freeze_worker(seconds())),
                (0.6, lambda: mishaps.freeze_writer(chance.choice((LONG, VERY_LONG)))),
                (1.25, lambda: mishaps.restart_database("fast", seconds())),
                (1.25, lambda: mishaps.restart_database("immediate", seconds())),
            ]
        weights, faults = zip(*weighted, strict=True)
        # However few the kills, every fault falls once.
        yield from each_once(mishaps, chance, has_workers)
        while mishaps.kills < kills:
            yield chance.choices(faults, weights)[0]()

    return plan
