"""The chores, when the database goes away under them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from kiin.mail import sending
from kiin.worker import daily, library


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
