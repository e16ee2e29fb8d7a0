"""The league: a term that the player won, one in play, and one that takes entries."""

from datetime import date
from functools import cache

from kiin.rulebooks.postal_league.honours import MEIJIN
from kiin.services import actions, clock, play
from kiin.services.league import (
    accounts,
    calendar,
    earlier_meijin,
    entries,
    honours,
    opening,
    pasts,
    reminders,
    requests,
    rosters,
    terms,
)
from kiin.services.store import writer
from kiin.storage.models import LedgerKind, LedgerLine, OutsideKind, RequestKind
from tests.access.objects.people import bystander, lasting, persona, someone

_PAST, _PRESENT, _COMING = 2, 3, 4


def run_terms(others=()):
    secretary, year = persona("secretary"), clock.today().year
    players = [persona("player"), persona("opponent"), bystander(), _silent(), *others]
    for number, first_year in ((_PAST, year - 1), (_PRESENT, year)):
        with clock.pretending(date(first_year, 6, 1)):
            opened = _open(number, first_year, players)
        with clock.pretending(opened.legs[0].first_day):
            if number == _PRESENT:
                honours.confirm(secretary, _PAST)
            rosters.issue(secretary, number, rosters.roster(opened).fingerprint)
            writer.run(calendar.catch_up)
            if number == _PAST:
                _let_win(players[0], opened)
    _open(_COMING, year + 1, players[2:])
    # Or the server would, in the middle of the walk.
    reminders.send_due()


def _open(number, year, entrants):
    opened = opening.open_term(persona("secretary"), number, year, "A", 1000)
    for member in entrants:
        entries.enter(member, number, member.name)
    return opened


def _let_win(member, opened):
    for each in terms.fixtures_of(terms.seat_of(member, opened)):
        rival = each.white if each.black.member == member else each.black
        play.act(rival.member, each.game_id, actions.Simple(type="resign"))


@cache
def _silent():
    return lasting("silent")


def _seat(member, number=_PRESENT):
    return terms.seat_of(member, terms.find(number))


def past_term():
    return _PAST


def term():
    return _PRESENT


def coming_term():
    return _COMING


def coming_year():
    return terms.find(_COMING).year


def term_played_out():
    present = terms.find(_PRESENT)
    for each in requests.waiting(present):
        requests.answer(persona("secretary"), each.id, is_approved=False)
    legs = len(present.legs)
    writer.run(lambda: terms.listed().filter(number=_PRESENT).update(legs_started=legs, legs_closed=legs))
    return _PRESENT


def seat():
    return _seat(persona("player")).id


def past_seat():
    return _seat(persona("player"), _PAST).id


def silent_seat():
    return _seat(_silent()).id


@cache
def fixture():
    return terms.fixtures_of(_seat(persona("player"))).earliest("game").game_id


def past_fixture():
    return terms.fixtures(terms.find(_PAST)).earliest("game").game_id


def honour():
    return honours.listed().get(code=MEIJIN, term_number=_PAST, member=persona("player")).id


@cache
def early_title():
    winner = bystander()
    writer.run(lambda: earlier_meijin.add(_PAST - 1, winner.id, winner.name))
    return _PAST - 1


def entrant():
    entries.enter(member := someone(), _COMING, member.name)
    return entries.entry_of(member, terms.find(_COMING))


def entered_player():
    player = persona("player")
    if not entries.entry_of(player, terms.find(_COMING)):
        entries.enter(player, _COMING, player.name)
    return player


@cache
def withdrawal():
    requests.ask(bystander(), (asking := _seat(bystander())).id, RequestKind.WITHDRAWAL)
    return asking.requests.latest("id").id


def ledger_line():
    accounts.record(persona("secretary"), _PRESENT, LedgerKind.COST, "", 100, clock.today(), "", None)
    return LedgerLine.objects.latest("id").id


def outside_record():
    pasts.record_outside(persona("secretary"), someone().name, OutsideKind.RECOGNITION, clock.today(), "")
    return pasts.outside_records().first().pk
