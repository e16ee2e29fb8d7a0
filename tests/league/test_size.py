"""A league of any size costs a page the same. Each test runs in a unit that it then takes back."""

import random
import re
from collections import defaultdict
from datetime import date, timedelta

from django.db import connection
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from kiin.presentation.changes import fingerprint
from kiin.referee.commands import Move, Resign
from kiin.rulebooks.postal_league import silence
from kiin.rulebooks.postal_league.silence import Turn
from kiin.services import clock, play
from kiin.services.league import (
    calendar,
    correcting,
    earlier_meijin,
    entries,
    flags,
    honours,
    opening,
    pace,
    pasts,
    rehonouring,
    rosters,
    terms,
)
from kiin.services.store import log
from kiin.storage.models import Letter, Member, Notice
from tests.support.taken_back import FIRST_DAY, in_a_club_of
from tests.support.two_steps import imported

AFTERWARDS = date(2041, 7, 1)


def started(people):
    term = opening.open_term(people[0], 1, FIRST_DAY.year, "A", 1000)
    for member in people:
        entries.enter(member, 1, member.name)
    rosters.issue(people[0], 1, rosters.roster(term).fingerprint)
    return terms.find(1)


def read(member, path, **query):
    request = RequestFactory().get(path, query)
    request.user, request.resolver_match = member, resolve(path)
    view, _, arguments = request.resolver_match
    return view(request, **arguments).content.decode()


def move_in(game_id, chance):
    match = log.current(game_id)
    position = match.state.position
    move = Move(position.turn, chance.choice(position.legal_moves()), len(match.state.moves))
    play.apply(match, move, clock.wall())


def test_a_page_takes_as_many_queries_in_a_larger_league_and_reads_no_log(club):
    def queries(people):
        seat, counts = terms.seat_of(people[0], started(people)), {}
        with clock.pretending(FIRST_DAY + timedelta(days=20)):
            assert len(flags.cases(seat.term)) > len(people) // 2
            for page in ("1", "desk", "1/progress", "1/roster", "1/accounts", f"players/{seat.id}"):
                with CaptureQueriesContext(connection) as made:
                    read(people[0], f"/league/{page}")
                assert not any("logentry" in each["sql"] for each in made)
                counts[page.rstrip("0123456789")] = len(made)
        return counts

    assert in_a_club_of(club, 3, queries) == in_a_club_of(club, 11, queries)


def played_out(people):
    """Nobody moves, so each class is won by its first seed."""
    started(people)
    with clock.pretending(AFTERWARDS):
        honours.confirm(people[0], 1)


def test_issuing_and_confirming_take_as_many_queries_in_a_larger_league_and_tell_each_their_own(club):
    def queries(people):
        ids = [each.id for each in people]
        Member.objects.filter(id__in=ids).update(email="made-up@example.org", is_email_confirmed=True)
        Member.objects.filter(id=ids[1]).update(muted_topics=["league"])
        with clock.pretending(FIRST_DAY - timedelta(days=1)):
            term = opening.open_term(people[0], 1, FIRST_DAY.year, "A", 1000)
            for member in people:
                entries.enter(member, 1, member.name)
            seen = rosters.roster(term).fingerprint
            with CaptureQueriesContext(connection) as issuing:
                rosters.issue(people[0], 1, seen)
        terms.listed().update(legs_started=term.leg_count, legs_closed=term.leg_count)
        with clock.pretending(AFTERWARDS), CaptureQueriesContext(connection) as confirming:
            honours.confirm(people[0], 1)
        for seat in terms.players(term):
            told = [each.ruling for each in Notice.objects.filter(member=seat.member).order_by("id")]
            letters = Letter.objects.filter(member=seat.member).order_by("id")
            assert told[1].facts == {"term": 1, "class": seat.class_number, "seed": seat.seed}
            assert told[3:] == [each.ruling for each in seat.honours.all()]
            assert len(told) == (4 if seat.seed <= 2 else 3)
            assert [each.rulings[0] for each in letters] == ([] if seat.member == people[1] else told)
            assert (seat.name, seat.working[0].code) == (seat.member.name, "newcomer")
        return len(issuing), len(confirming)

    assert in_a_club_of(club, 3, queries) == in_a_club_of(club, 11, queries)


def test_a_correction_in_a_lower_class_moves_only_its_prizes_and_the_draft_that_rests_on_it(club):
    def changed(people):
        played_out(people)
        game = terms.seat_of(people[-1], terms.find(1)).id, 1, 1
        wins = "black" if correcting.case(*game).black.member == people[-1] else "white"
        with clock.pretending(AFTERWARDS):
            opening.open_term(people[0], 2, AFTERWARDS.year, "A", 0)
            for member in people:
                entries.enter(member, 2, member.name)
            changes = correcting.preview(people[0], game, wins)
            correcting.correct(people[0], game, wins, "架空", fingerprint(changes))
        assert list(rehonouring.faults()) == []
        won = honours.listed().filter(term_number=1).order_by("entrance__class_number", "code")
        winners = [(people.index(each.member), each.code) for each in won]
        return winners, {change[1].code for change in changes}

    assert in_a_club_of(club, 10, changed) == (
        [(1, "class_runner_up"), (0, "mail_meijin"), (5, "class_runner_up"), (9, "class_winner")],
        {"honour_in_term", "place_in_term", "points_in_term", "seat_in_draft"},
    )


def test_the_draft_is_previewed_when_a_transfer_rests_on_the_title_that_is_annulled(club):
    def reseated(people):
        secretary, *_, meijin = people
        earlier_meijin.add(1, meijin.id, meijin.name)
        term = opening.open_term(secretary, 5, FIRST_DAY.year, "A", 0)
        term.imported_order = [people[1].id]
        term.save()
        for member in people:
            entries.enter(member, 5, member.name, wants_meijin_class=member == meijin)
        entries.decide(secretary, 5, meijin.name, "transfer")
        changes = earlier_meijin.preview(secretary, 1, "")
        return {change[0] for change in changes if change[1].code == "seat_in_draft"}

    assert in_a_club_of(club, 3, reseated) == {"架空大00", "架空大02"}


def test_an_entry_that_is_cancelled_while_the_list_is_being_read_is_left_out(club, monkeypatch):
    def listed(people):
        term, eligibilities = opening.open_term(people[0], 1, FIRST_DAY.year, "A", 0), pasts.eligibilities
        for member in people:
            entries.enter(member, 1, member.name)

        def after_a_cancellation(*asked):
            entries.cancel(people[1], 1, people[1].name)
            return eligibilities(*asked)

        monkeypatch.setattr(pasts, "eligibilities", after_a_cancellation)
        return [people.index(each.entrance.member) for each in entries.applications(term)]

    assert in_a_club_of(club, 3, listed) == [0, 2]


def test_a_large_league_opens_at_the_reader_s_class_or_the_one_asked_for(club):
    def shown(people):
        rows = (f"1,2001,{at // 2 + 1},{at % 2 + 1},{each.name}" for at, each in enumerate(people))
        imported("league-rosters", "\n".join(["期,年度,クラス,順位,氏名", *rows]))
        asked = ((0, ""), (7, ""), (7, "2"), (0, "9" * 5000), (0, "-1"))
        pages = [read(people[at], "/league/1", **{"class": number}) for at, number in asked]
        return ["".join(re.findall(r'id="class-(\d)"', page)) for page in pages]

    assert in_a_club_of(club, 14, shown) == ["123", "4567", "123", "4567", "123"]


def test_the_turns_that_are_kept_give_the_flags_of_all_the_turns(club):
    def compare(people):
        term, chance, raised = started(people), random.Random(3), set()
        fixtures, past = list(terms.fixtures(term)), defaultdict(list)
        began, moves = dict.fromkeys(fixtures, FIRST_DAY), dict.fromkeys(fixtures, 0)

        def awaited(game):
            return game.white_id if moves[game] % 2 else game.black_id

        for today in (FIRST_DAY + timedelta(days=days) for days in range(1, 150, 3)):
            with clock.pretending(today):
                for game in (each for each in fixtures if chance.random() < 0.4):
                    move_in(game.game_id, chance)
                    past[awaited(game)].append(Turn(game.game_id, began[game], today, is_answered=True))
                    began[game], moves[game] = today, moves[game] + 1
                found = {
                    (case.entrance.id, flag.ruling.code, flag.since)
                    for case in flags.cases(term)
                    for flag in case.flags
                }
            due = set()
            for seat in terms.players(term):
                waiting = [Turn(each.game_id, began[each]) for each in fixtures if awaited(each) == seat.id]
                due |= {
                    (seat.id, flag.ruling.code, flag.since)
                    for flag in silence.flags(term.edition, past[seat.id] + waiting, [], today)
                }
            assert found == due
            raised |= {code for _, code, _ in found}
        return raised

    assert in_a_club_of(club, 4, compare) == {"silent_to_all", "silent_to_one", "habitually_late"}


def test_verify_finds_a_pace_that_differs_from_the_log(club):
    def faults(people):
        first, second, _ = terms.fixtures(started(people))
        move_in(first.game_id, random.Random(0))
        play.apply(log.current(second.game_id), Resign("black"), clock.wall())
        with clock.pretending(date(2041, 1, 1)):
            calendar.catch_up()
        log.flush()
        assert list(pace.faults()) == []
        first.term.fixtures.filter(game=first.game_id).update(moves=2)
        assert [each.facts for each in pace.faults()] == [{"game": first.game_id}]
        pace.rebuilt(first).save()
        return list(pace.faults())

    assert in_a_club_of(club, 3, faults) == []
