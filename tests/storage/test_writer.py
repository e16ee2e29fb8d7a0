import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import OperationalError, transaction

from kiin.referee.events import Moved
from kiin.referee.match import Entry
from kiin.rulings import Refused
from kiin.services import actions, games, members, play
from kiin.services.store import log, writer
from kiin.storage.models import Event, Member, RoleGrant
from tests.support.postgres import sqlite_only
from tests.support.program import Game
from tests.support.server import eventually
from tests.support.two_steps import imported


@pytest.fixture
def game(club):
    return Game(club.member(), club.member())


def move_unit(game, point, fault=None):
    def unit():
        match = log.current(game.id)
        moved = Moved(match.state.at, match.state.position.turn, point, len(match.state.moves))
        log.append([Entry(moved, match.after(moved))])
        if fault:
            raise fault
        return point

    return unit


def in_one_commit(*units):
    async def submit():
        running, gate = threading.Event(), threading.Event()
        held = writer.submit(lambda: (running.set(), gate.wait()))
        running.wait()
        futures = [writer.submit(unit) for unit in units]
        gate.set()
        await held
        return await asyncio.gather(*futures, return_exceptions=True)

    return asyncio.run(submit())


def test_a_unit_that_fails_leaves_the_others_in_its_commit(game):
    fault = ValueError("a bug")
    answers = in_one_commit(move_unit(game, "A1"), move_unit(game, "B1", fault), move_unit(game, "C1"))
    assert answers == ["A1", fault, "C1"]
    assert game.now["moves"] == ["A1", "C1"]


@pytest.mark.parametrize("fault", ["found by the commit", "found at once"])
def test_a_unit_that_breaks_a_constraint_leaves_the_others_in_its_commit(club, game, fault):
    name = club.unused_name()
    grant = {"member_id": 2**40, "role": "director" if fault == "found by the commit" else None}
    first, member, broken, last = in_one_commit(
        move_unit(game, "A1"),
        lambda: members.enrol(name, "", None, is_active=True),
        lambda: RoleGrant.objects.create(**grant),
        move_unit(game, "C1"),
    )
    assert (first, broken.ruling.code, last) == ("A1", "not_stored", "C1")
    assert Member.objects.get(name=name) == member
    assert game.now["moves"] == ["A1", "C1"]


def test_an_import_of_past_events_outlasts_a_broken_unit_in_each_of_its_commits(club, monkeypatch):
    def beside_a_broken_one(unit):
        broken = partial(RoleGrant.objects.create, member_id=2**40, role="director")
        answer, _ = in_one_commit(transaction.atomic(unit), broken)
        if isinstance(answer, Exception):
            raise answer
        return answer

    member, series = club.member(), club.unused_name()
    monkeypatch.setattr(writer, "run", beside_a_broken_one)
    imported("chushogi-events", f"棋戦,回,日付,優勝者,有段者数\n{series},第1回,2011/5/5,{member.name},3\n")
    assert Event.objects.filter(winner=member.id).count() == 1


def test_a_commit_that_fails_acknowledges_nothing_and_is_forgotten(game):
    answers = in_one_commit(move_unit(game, "A1"), move_unit(game, "B1", OperationalError("disk is full")))
    assert [answer.ruling.code for answer in answers] == ["not_stored"] * 2
    assert writer.run(move_unit(game, "C1")) == "C1"
    assert game.now["moves"] == ["C1"]


def test_a_refused_unit_takes_back_its_rows(club):
    name = club.unused_name()
    with pytest.raises(Refused):
        writer.run(lambda: members.enrol(name, "", "八段", is_active=True))
    assert not Member.objects.filter(name=name).exists()


def test_waiting_for_the_writer_inside_a_transaction_is_an_error_and_no_deadlock():
    with transaction.atomic(), pytest.raises(RuntimeError):
        writer.run(lambda: None)


def test_two_processes_take_turns_in_one_game_and_the_socket_follows(game):
    live, black = game.white.live(game.id), Member.objects.get(id=game.black.id)
    for ply in range(0, 10, 2):
        play.act(black, game.id, actions.Move(type="move", move=f"A{ply + 1}", ply=ply))
        assert live.next()["move"] == f"A{ply + 1}"
        live.send("move", move=f"T{ply + 1}", ply=ply + 1)
        assert live.next()["ply"] == ply + 1
    assert [played.move for played in games.read(game.id).state.moves] == game.now["moves"]


@sqlite_only
def test_the_write_ahead_log_is_reused_and_does_not_grow_with_the_commits(club):
    def size_after(commits):
        for _ in range(commits):
            writer.run(lambda: Member.objects.filter(id=member.id).update(email=club.unused_name()))
        return (club.folder / "club.sqlite3-wal").stat().st_size

    member = club.member()
    before = size_after(600)
    # With no checkpoint, each commit would add a page of 4 KB.
    assert size_after(1500) - before < 750 * 4096


def test_a_command_beside_the_server_replays_no_game_that_it_was_not_asked_about(game, monkeypatch):
    writer.run(lambda: None)
    monkeypatch.setattr("kiin.storage.log._decode", None)
    failures = writer.failures
    game.play("Q16", "D4")
    assert writer.run(lambda: "stored") == "stored"
    assert writer.failures == failures


def test_a_writer_that_is_stopping_finishes_what_it_has_and_takes_no_more(club):
    running, gate = threading.Event(), threading.Event()
    with ThreadPoolExecutor() as aside:
        taken = aside.submit(writer.run, lambda: (running.set(), gate.wait()))
        running.wait()
        stopped = aside.submit(writer.stop)
        try:
            eventually(lambda: writer._is_stopping)
            with pytest.raises(Refused, match="not_stored"):
                aside.submit(writer.run, int).result(10)
        finally:
            gate.set()
            stopped.result()
            writer.start()
    assert taken.result() == (None, True)
