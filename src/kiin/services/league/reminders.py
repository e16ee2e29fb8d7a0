"""The morning's reminders: before the marks of Article 17.1, before a deadline, and of new flags."""

from collections import defaultdict

from kiin.referee.state import PLAYING
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.silence import counted_days
from kiin.rulings import Fact, Ruling
from kiin.services import clock, members, notices
from kiin.services.league import calendar, flags, requests, terms
from kiin.services.league.progress import Progress, progress
from kiin.services.mail import outbox
from kiin.services.store import log, writer
from kiin.storage.models import Request, Role, Term, Topic

DAYS_BEFORE_A_MARK = 2
DAYS_BEFORE_A_DEADLINE = (1, 7)


def send_due() -> None:
    """Each goes once, however often this is called. The flags are worked out outside the writer."""
    if term := terms.in_play():
        running = progress(term, terms.fixtures(term).filter(game__phase=PLAYING))
        cases = flags.cases(term)
        writer.run(lambda: _send(term, running, cases))


def _send(term: Term, running: list[Progress], cases: list[flags.Case]) -> None:
    asked: defaultdict[int, list[Request]] = defaultdict(list)
    for request in requests.made_in(term):
        asked[request.entrance_id].append(request)
    for game in running:
        _before_a_mark(term, game, asked[game.awaited.id])
    if running:
        _before_the_deadline(term, running)
    for case in cases:
        ruling = Ruling("flag_raised", case.flags[0].ruling.clause, {"name": case.entrance.name})
        once = f"flags {case.entrance.id} {case.keys}"
        notices.send(members.holding(Role.SECRETARY), ruling, topic=Topic.REMINDERS, once=once)


def _before_a_mark(term: Term, game: Progress, asked: list[Request]) -> None:
    edition, today, pauses = term.edition, clock.today(), requests.pauses(asked)
    days = counted_days(game.last_turn.began, today, pauses)
    marks = (edition.silent_days_in_all, edition.silent_days_in_one_game)
    near = [mark for mark in marks if days >= mark - DAYS_BEFORE_A_MARK]
    if not near or any(first <= today <= last for first, last in pauses):
        return
    # Only now, as a game that is not in memory is replayed while the writer is held.
    match = log.current(game.fixture.game_id)
    if not match.state.waits_for(game.to_move):
        return
    facts: dict[str, Fact] = {"days": days, "in_all": marks[0], "in_one": marks[1]}
    ruling = Ruling("turn_reminder", clauses.STOPPAGE, facts, ("L17",))
    once = f"turn {match.id} {game.moves} {max(near)}"
    if notices.send([game.awaited.member_id], ruling, match.id, topic=None, once=once):
        outbox.about_game(match, game.to_move, Topic.REMINDERS, [ruling])


def _before_the_deadline(term: Term, running: list[Progress]) -> None:
    leg = term.legs[running[-1].fixture.leg - 1]
    days_left = (leg.last_day - clock.today()).days
    if near := [days for days in DAYS_BEFORE_A_DEADLINE if 0 <= days_left <= days]:
        players = {seat.member_id for game in running for seat in (game.fixture.black, game.fixture.white)}
        ruling = Ruling("deadline_reminder", clauses.DEADLINE, calendar.facts_of(term, leg), ("L8",))
        notices.send(players, ruling, topic=Topic.REMINDERS, once=f"deadline {leg.last_day} {min(near)}")
