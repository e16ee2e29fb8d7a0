"""The chores, when the database goes away under them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
from django.db import OperationalError, connection

from kiin.mail import sending
from kiin.rulings import Refused
from kiin.services import errands
from kiin.worker import daily, library, sweeping


def on_a_thread(job, *arguments):
    """Playwright may have an event loop on the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(job, *arguments).result()


def test_the_day_s_work_waits_out_an_outage_without_filling_the_log(caplog):
    assert on_a_thread(daily.attempt, Mock(side_effect=OperationalError)) is False
    assert caplog.records == []


def test_an_outage_is_not_held_against_the_letter_that_was_being_made(monkeypatch):
    monkeypatch.setattr(sending.messages, "message", Mock(side_effect=OperationalError))
    monkeypatch.setattr(sending.deliveries, "defer", defer := Mock())
    with pytest.raises(OperationalError):
        sending._send(Mock(id=1), Mock())
    defer.assert_not_called()


def test_games_are_shelved_though_the_first_look_for_them_failed(monkeypatch):
    monkeypatch.setattr(library.shelf, "unshelved", Mock(side_effect=[OperationalError, [7]]))
    monkeypatch.setattr(library.shelf, "shelve", shelve := Mock())

    async def until_shelved():
        with library.shelving_games():
            async with asyncio.timeout(10):
                while not shelve.called:
                    await asyncio.sleep(0.02)

    on_a_thread(asyncio.run, until_shelved())
    shelve.assert_called_once_with(7)


def test_sweeping_goes_on_after_a_fault_and_logs_it(monkeypatch, caplog):
    rounds = []
    monkeypatch.setattr(sweeping, "_SWEEPS", (lambda: 1 / 0, lambda: rounds.append(1)))
    monkeypatch.setattr(sweeping, "_PAUSE_SECONDS", 0)

    async def twice():
        with sweeping.sweeping():
            async with asyncio.timeout(10):
                while len(rounds) < 2:
                    await asyncio.sleep(0.01)

    on_a_thread(asyncio.run, twice())
    assert "ZeroDivisionError" in caplog.text


def test_work_that_comes_round_often_keeps_its_connection():
    def twice():
        used = []
        for _ in range(2):
            daily.attempt(lambda: used.append(connection.cursor().db.connection))
        connection.close()
        return used

    first, second = on_a_thread(twice)
    assert first is second


def test_an_errand_is_stopped_if_it_takes_too_long_and_refused_while_another_runs(monkeypatch):
    monkeypatch.setattr(errands, "_MOST_SECONDS", 0)
    monkeypatch.setattr(errands, "_SECONDS_FOR_A_PLACE", 0)
    for _ in range(2):
        with pytest.raises(Refused, match="not_confirmed"):
            errands.run(int)
    with errands._places, pytest.raises(Refused, match="ledger_busy"):
        errands.run(int)
