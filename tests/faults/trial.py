"""One run: found a club, play while the faults fall, let the games end, and check."""

import asyncio
import random
import re
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

from tests.faults import checks
from tests.faults.founding import BYOYOMI
from tests.faults.journal import ACKNOWLEDGED, IN_DOUBT, Journal, how_ended
from tests.faults.mishaps import MOST_STEP, Mishaps
from tests.faults.premises import Premises
from tests.faults.processes import NeverHappened, until
from tests.faults.seats import HttpSeat, Player, SocketSeat
from tests.faults.tables import LeaversTable, SleepersTable, Table

_RATED = {"game": "go", "rated": True, "clock": "hayago", "stones": 0}
_TIMED = {"clock": {"byoyomi": BYOYOMI}}
_BY_POST = {"clock": "correspondence"}
_TABLES = (
    (Table, (SocketSeat, SocketSeat), _RATED),
    (Table, (HttpSeat, HttpSeat), _RATED),
    (Table, (HttpSeat, SocketSeat), _TIMED | {"game": "shogi"}),
    (Table, (SocketSeat, SocketSeat), _TIMED | {"game": "chushogi"}),
    (Table, (SocketSeat, HttpSeat), _BY_POST | {"game": "go", "size": 9}),
    (Table, (SocketSeat, SocketSeat), _BY_POST | {"game": "shogi"}),
    (SleepersTable, (HttpSeat, HttpSeat), _TIMED | {"game": "shogi"}),
    (LeaversTable, (SocketSeat, HttpSeat), _RATED),
)


class Report(NamedTuple):
    counts: dict
    breaches: list
    printed: str


async def trial(plan, seed, *, postgresql, on_fault=lambda mishaps: None):
    journal, began = Journal(), time.monotonic()
    with Premises(postgresql=postgresql) as premises:
        await premises.database.start()
        ratings = {}
        try:
            ratings = await _play(premises, journal, plan, seed, on_fault)
        except* NeverHappened as failures:
            journal.surprises += map(str, failures.exceptions)
        premises.processes.kill()
        printed = premises.processes.log.read_text()
        await premises.database.start()
        games = checks.stored_games(premises.database)
        breaches = [
            *journal.surprises,
            *checks.actions_are_stored_as_answered(journal, games),
            *checks.each_game_has_one_result(journal, games),
            *checks.nobody_lost_by_the_server(journal, games),
            *checks.every_notice_is_sent(premises.post.letters, games),
            *[each async for each in checks.verify_is_clean(premises.processes)],
        ]
        if ratings:
            breaches += [each async for each in checks.each_result_is_rated_once(premises, games, ratings)]
        counts = _counts(journal, games, premises.post) | {
            "tracebacks logged": printed.count("Traceback"),
            "seconds": round(time.monotonic() - began),
        }
        return Report(counts, breaches, printed)


async def _play(premises, journal, plan, seed, on_fault):
    """Answers the players' ratings at the end."""
    processes = premises.processes
    names = [f"made-up-{number:02}" for number in range(2 * len(_TABLES))]
    status, printed = await processes.run(*names, module="tests.faults.founding")
    assert status == 0, printed
    players = [
        Player(processes.url, *each, journal)
        for each in zip(names, re.findall(r"kiin_[\w-]{40,}", printed), strict=True)
    ]
    tables = [
        kind(players[2 * number : 2 * number + 2], seats, terms, random.Random(f"{seed} {number}"))
        for number, (kind, seats, terms) in enumerate(_TABLES)
    ]
    chance = random.Random(seed)
    mishaps = Mishaps(premises, tables, journal, chance)
    await processes.serve()
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
        for player in players:
            await stack.enter_async_context(player.http)
        playing = [group.create_task(table.run()) for table in tables]
        await _until_play_goes_on(tables)
        for fault in plan(mishaps, chance, premises.has_workers):
            await fault
            await _until_play_goes_on(tables)
            on_fault(mishaps)
        mishaps.hang_up()
        await mishaps.start_mail()
        await _until_all_is_done(premises, tables, playing)
        return {each.name: (await each.read(f"/members/{each.name}"))["go"]["rating"] for each in players}


async def _until_play_goes_on(tables):
    """Otherwise the moments between many faults would add up, and fairly use up a clock."""
    waiting = {table: table.steps for table in tables if type(table) is Table and table.is_timed}

    async def has_each_moved():
        for table, steps in waiting.items():
            if table.steps == steps:
                table.hurry()
        return all(table.steps > steps for table, steps in waiting.items())

    await until(has_each_moved, "play to go on")


async def _until_all_is_done(premises, tables, playing):
    async def have_games_ended():
        return all(task.done() for task in playing)

    async def is_outbox_empty():
        return not premises.database.rows("SELECT 1 FROM kiin_letter WHERE delivery = 'waiting' LIMIT 1")

    for table in tables:
        table.close()
    # A letter that could not be sent waits for up to an hour.
    premises.processes.set_wall_clock(MOST_STEP + 2 * 3600)
    await until(have_games_ended, "the games to end")
    # The check of the notices names what is missing.
    with suppress(NeverHappened):
        await until(is_outbox_empty, "the letters")


def _counts(journal, games, post):
    stored = checks.stored_deeds(games)
    doubted = [key for key, each in journal.answers.items() if IN_DOUBT.intersection(each)]
    endings = Counter(how_ended(outcome["ruling"]) for game in games.values() for outcome in game.outcomes)
    letters = sum(map(len, post.letters.values()))
    return {
        **dict(sorted(journal.faults.items())),
        "actions sent": journal.tally.total(),
        **{f"actions {answer}": count for answer, count in journal.tally.most_common()},
        "actions stored with no acknowledgement": sum(
            stored[key] for key in doubted if ACKNOWLEDGED not in journal.answers[key]
        ),
        "games": len(games),
        "games rated": sum(bool(game.counted_winner) for game in games.values()),
        **{f"games ended by {how}": count for how, count in endings.most_common()},
        "letters": letters,
        "letters repeated": post.received - letters,
    }
