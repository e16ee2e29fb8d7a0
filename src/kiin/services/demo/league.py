"""The demo's league: last year's term, this year's in play, and next year's taking entries."""

import random
from datetime import date, timedelta

from kiin.files.sheets.ranks import SHOGI_RANKS
from kiin.rulebooks.postal_league.legs import Leg, term_year
from kiin.services import actions, clock, play
from kiin.services.demo.moves import play_out
from kiin.services.editions import in_force
from kiin.services.league import accounts, calendar, entries, honours, opening, requests, rosters, terms
from kiin.services.store import writer
from kiin.storage.models import Member, RequestKind, Term

_FEE = 1000
_OPENINGS = (
    "7g7f 8c8d 7i6h 3c3d 6h7g 7a6b 2g2f 3a4b 3i4h 4a3b 6i7h 5a4a",
    "2g2f 3c3d 7g7f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b",
    "2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d P*2c 2d2f 7a7b",
)


def fill(secretary: Member, people: list[Member], chance: random.Random) -> None:
    """The last of the people has fallen silent, and the one before asks for a pause."""
    today = clock.today()
    present = term_year(in_force.league(), today)
    for number, year in enumerate((present - 1, present), 1):
        with clock.pretending(date(year, 6, 1)):
            term = _open(secretary, number, year, people)
        with clock.pretending(term.legs[0].first_day):
            if number > 1:
                honours.confirm(secretary, number - 1)
            rosters.issue(secretary, number, rosters.roster(term).fingerprint)
        for leg in (leg for leg in term.legs if leg.first_day <= today):
            _play_leg(number, leg, today, people[-1], chance)
    for member in people[:-3]:
        accounts.settle_fee(secretary, 2, member.name)
    if seat := terms.seat_of(people[-2], term):
        last_day = min(today + timedelta(days=14), term.legs[-1].last_day)
        requests.ask(seat.member, seat.id, RequestKind.PAUSE, (today, last_day))
    _open(secretary, 3, present + 1, people[2:])
    for member in people:
        accounts.settle_fee(secretary, 1, member.name)


def _open(secretary: Member, number: int, year: int, people: list[Member]) -> Term:
    term = opening.open_term(secretary, number, year, "A", _FEE)
    for member, rank in zip(people, SHOGI_RANKS[4:], strict=False):
        entries.enter(member, number, member.name, rank=rank)
    return term


def _play_leg(number: int, leg: Leg, today: date, silent: Member, chance: random.Random) -> None:
    with clock.pretending(leg.first_day):
        writer.run(calendar.catch_up)
    is_over = leg.last_day < today
    with clock.pretending(leg.first_day if is_over else max(leg.first_day, today - timedelta(days=2))):
        for fixture in terms.fixtures(terms.find(number)).filter(leg=leg.number):
            players = fixture.black.member, fixture.white.member
            moves = chance.choice(_OPENINGS).split()[
                : chance.randint(2, 4) if is_over else chance.randint(7, 12)
            ]
            play_out(
                fixture.game_id,
                moves[: players.index(silent)] if silent in players and not is_over else moves,
            )
            if is_over and chance.random() < 0.9:
                play.act(chance.choice(players), fixture.game_id, actions.Simple(type="resign"))
