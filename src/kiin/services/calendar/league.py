"""The league's dates: entering, the legs, pauses, and the last days on which to move."""

from collections.abc import Iterator
from datetime import date, timedelta

from kiin.rulebooks.postal_league import clauses, last_days
from kiin.rulebooks.postal_league.table import PLAYING
from kiin.rulings import Fact, Ruling
from kiin.services.calendar.occasion import Occasion
from kiin.services.league import calendar, desk, entries, requests, terms
from kiin.services.league.progress import progress
from kiin.storage.models import Admission, Entrance, Member, RequestKind, Role, Term


def of(member: Member) -> Iterator[Occasion]:
    """A term leaves the calendar when its results are confirmed."""
    is_secretary = Role.SECRETARY in member.roles
    for term in terms.listed().filter(closed_on=None):
        entrance = entries.entry_of(member, term)
        is_in = entrance is not None and _takes_part(term, entrance)
        if not term.issued_on and not entrance:
            yield _of_term(term, "calendar_entries_close", "league:enter", desk.roster_due_on(term))
        if is_in or is_secretary:
            yield from _legs(term)
            yield from _pauses(term, None if is_secretary else entrance)
        if is_in and entrance and term.issued_on:
            yield from _moves_due(term, entrance)
        if is_secretary:
            yield from _duties(term)


def _takes_part(term: Term, entrance: Entrance) -> bool:
    if term.issued_on:
        return entrance.seed is not None and entrance.status == PLAYING
    return entrance.admission != Admission.DECLINED


def _of_term(term: Term, code: str, page: str, day: date) -> Occasion:
    ruling = Ruling(code, facts={"term": term.number})
    return Occasion(f"{code} {term.number}", ruling, (page, term.number), day)


def _duties(term: Term) -> Iterator[Occasion]:
    if not term.issued_on:
        yield _of_term(term, "calendar_roster_due", "league:roster", desk.roster_due_on(term))
    day_after = term.legs[-1].last_day + timedelta(days=1)
    yield _of_term(term, "calendar_results_due", "league:term", day_after)


def _legs(term: Term) -> Iterator[Occasion]:
    for leg in term.legs:
        for code, clause, day in (
            ("calendar_leg_starts", clauses.LEGS, leg.first_day),
            ("calendar_leg_ends", clauses.DEADLINE, leg.last_day),
        ):
            ruling = Ruling(code, clause, calendar.facts_of(term, leg))
            yield Occasion(f"{code} {term.number} {leg.number}", ruling, ("league:term", term.number), day)


def _pauses(term: Term, entrance: Entrance | None) -> Iterator[Occasion]:
    """With no `entrance`, everybody's."""
    approved = requests.made_in(term).filter(kind=RequestKind.PAUSE, is_approved=True)
    for each in approved.filter(entrance=entrance) if entrance else approved:
        if each.first_day:
            ruling = Ruling("calendar_pause", clauses.PAUSE, {"name": each.entrance.name})
            page = ("league:player", each.entrance_id)
            yield Occasion(f"pause {each.id}", ruling, page, each.first_day, each.last_day)


def _moves_due(term: Term, entrance: Entrance) -> Iterator[Occasion]:
    games = progress(term, terms.fixtures_of(entrance))
    turns = [turn for game in games for turn in game.turns_of(entrance.id)]
    standing = {turn.game: turn for turn in turns if turn.ended is None}
    if not standing:
        return
    edition, pauses = term.edition, requests.pauses(requests.made_in(term).filter(entrance=entrance))
    leg_ends = term.legs[term.legs_started - 1].last_day
    for fixture in (game.fixture for game in games if game.fixture.game_id in standing):
        game_id = fixture.game_id
        day = last_days.for_one(edition, standing[game_id], pauses)
        rival = fixture.white if fixture.black == entrance else fixture.black
        facts: dict[str, Fact] = {"name": rival.name, "days": edition.silent_days_in_one_game}
        ruling = Ruling("calendar_move_due", clauses.STOPPAGE, facts)
        yield Occasion(f"move {game_id}", ruling, ("game", game_id), min(day, leg_ends))
    if (last := last_days.for_all(edition, turns, pauses)) and last < leg_ends:
        ruling = Ruling("calendar_any_move_due", clauses.STOPPAGE, {"days": edition.silent_days_in_all})
        yield Occasion(f"any move {term.number}", ruling, ("my-games",), last)
