"""What a process keeps in memory, and what it hears, around starts and faults."""

import asyncio
from unittest.mock import Mock

import psycopg
import pytest
from django.db import IntegrityError, InternalError, OperationalError, connection, transaction

from kiin.rulings import Refused
from kiin.services import games
from kiin.services.store import log, writer
from kiin.storage import log as logs
from kiin.storage import signals
from kiin.storage.engines import engine
from kiin.storage.log import Log
from kiin.storage.models import Game as Row
from kiin.storage.models import Member, RoleGrant, Signal
from tests.support.program import Game
from tests.support.server import eventually


@pytest.fixture
def game(club):
    return Game(club.member(), club.member(), clock="hayago").play("Q16")


def looking():
    other = Log(is_followed=lambda: True)
    other.catch_up()
    return other


def test_a_writer_that_starts_again_reads_nothing_that_was_stored_meanwhile(game, monkeypatch):
    monkeypatch.setitem(signals._handlers, "test", [heard := Mock()])
    writer.run(lambda: log.current(game.id))
    writer.stop()
    try:
        game.play("D4")
        Signal.objects.create(sender="another", topic="test", data=1)
        monkeypatch.setattr(log, "_is_followed", lambda: True)
        monkeypatch.setattr(writer, "_publish", (told := []).extend)
    finally:
        writer.start()
    assert len(writer.run(lambda: log.current(game.id)).state.moves) == 2
    assert ([each for each in told if each.match.id == game.id], heard.called) == ([], False)


def test_a_fault_in_the_middle_of_a_look_loses_no_event(club, game, monkeypatch):
    second = Game(game.black, game.white)
    other = looking()
    game.play("D4"), second.play("C3")
    with monkeypatch.context() as patch:
        patch.setattr(
            logs, "_before_start", Mock(side_effect=[logs._before_start(game.id), OperationalError])
        )
        with pytest.raises(OperationalError):
            other.catch_up()
    assert [each.event.move for each in other.catch_up() if each.match.id in (game.id, second.id)] == [
        "D4",
        "C3",
    ]


def test_a_game_is_replayed_once_and_one_that_was_rolled_back_is_not_kept(game):
    other = looking()
    assert other.current(game.id) is other.current(game.id)
    with transaction.atomic():
        row = Row.objects.get(id=game.id)
        row.id = None
        row.save()
        other.current(row.id)
        transaction.set_rollback(True)
    with pytest.raises(Refused, match="no_such_game"):
        other.current(row.id)


def test_a_name_that_was_rolled_back_is_not_kept(game):
    other = looking()
    with transaction.atomic():
        Member.objects.filter(id=game.black.id).update(name="never stored")
        other.forget_games_of(game.black.id)
        other.current(game.id)
        transaction.set_rollback(True)
    assert other.current(game.id).black.name == game.black.name


def test_a_move_stored_while_games_are_warmed_is_applied_once(game, monkeypatch):
    other = looking()
    game.play("D4")
    other.warm([game.id])
    monkeypatch.setattr(logs, "_before_start", Mock(side_effect=AssertionError("replayed again")))
    other.catch_up()
    assert [each.move for each in other.current(game.id).state.moves] == ["Q16", "D4"]


def test_games_are_warmed_outside_any_transaction(club, game, monkeypatch):
    seen = []
    monkeypatch.setattr(log, "warm", lambda ids: seen.append((game.id in ids, connection.in_atomic_block)))
    club.outside(asyncio.run, games.warm_timed())
    assert seen == [(True, False)]


def test_a_hook_that_raises_does_not_unsay_a_commit(club):
    member, name = club.member(), club.unused_name()

    def unit():
        transaction.on_commit(Mock(side_effect=ValueError))
        return Member.objects.filter(id=member.id).update(name=name)

    assert writer.run(unit) == 1
    assert Member.objects.get(id=member.id).name == name


def test_a_process_hears_its_own_signal_if_a_commit_in_doubt_has_landed(monkeypatch):
    monkeypatch.setitem(signals._handlers, "test", [heard := Mock()])
    monkeypatch.setattr(engine(), "may_have_committed", lambda: True)

    def unit():
        def commit_and_lose_the_answer():
            del connection.commit
            connection.commit()
            raise OperationalError("connection lost")

        signals.send("test", 7)
        connection.commit = commit_and_lose_the_answer

    with pytest.raises(Refused, match="not_confirmed"):
        writer.run(unit)
    eventually(lambda: heard.called)
    heard.assert_called_once_with(7)


def test_a_broken_foreign_key_is_no_outage(caplog):
    before = writer.failures
    with pytest.raises(Refused, match="not_stored"):
        writer.run(lambda: RoleGrant.objects.create(member_id=10**9, role="admin"))
    assert (writer.failures, caplog.records[0].exc_info[0]) == (before, IntegrityError)


@pytest.mark.parametrize("code", ["25P03", "25006"])
def test_an_idle_transaction_and_a_read_only_database_are_outages(code, caplog):
    def unit():
        raise InternalError from psycopg.errors.lookup(code)()

    before = writer.failures
    with pytest.raises(Refused, match="not_stored"):
        writer.run(unit)
    assert writer.failures == before + 1
    assert not any(record.exc_info for record in caplog.records)
