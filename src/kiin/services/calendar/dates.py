"""Everything that has a date for a member, as a player and as an officer."""

from collections.abc import Iterator
from datetime import date

from django.db.models import Q

from kiin.catalogue.editions import LEAGUE_EDITIONS, SHELVES
from kiin.rulings import Fact, Ruling
from kiin.services import clock, games
from kiin.services.calendar import league
from kiin.services.calendar.occasion import Occasion
from kiin.services.editions import offering
from kiin.storage.models import Board, Member, Role


def of(member: Member) -> list[Occasion]:
    """The earliest first."""
    found = [*_own_boards(member), *_new_editions()]
    if offering.uses(LEAGUE_EDITIONS.book):
        found += league.of(member)
    if Role.DIRECTOR in member.roles:
        found += _rounds()
    if member.roles & {Role.MODERATOR, Role.ADMINISTRATOR}:
        found += _suspensions()
    return sorted(found, key=lambda each: (each.first_day, each.key))


def _own_boards(member: Member) -> Iterator[Occasion]:
    """A game that is over has no deadline, and neither has a bye."""
    boards = Board.objects.filter(
        Q(black=member) | Q(white=member),
        Q(game=None) | Q(game__phase__in=games.UNFINISHED),
        event__closed_at=None,
    )
    for board in boards.select_related("event", "black", "white").order_by("id"):
        if rival := board.white if board.black_id == member.id else board.black:
            facts: dict[str, Fact] = {"event": board.event.name, "round": board.round, "name": rival.name}
            code = "calendar_game_ends" if board.game_id else "calendar_meeting"
            page = ("game", board.game_id) if board.game_id else ("ranks:event", board.event_id)
            yield Occasion(f"board {board.id}", Ruling(code, facts=facts), page, board.last_day)


def _rounds() -> Iterator[Occasion]:
    rounds = Board.objects.filter(event__closed_at=None).values_list(
        "event", "event__name", "round", "last_day"
    )
    for event_id, name, number, last_day in rounds.order_by("event", "round").distinct():
        ruling = Ruling("calendar_round_ends", facts={"event": name, "round": number})
        yield Occasion(f"round {event_id} {number}", ruling, ("ranks:event", event_id), last_day)


def _suspensions() -> Iterator[Occasion]:
    ending = Member.objects.filter(suspended_until__gte=clock.today(), suspended_until__lt=date.max)
    for member_id, name, last_day in ending.order_by("id").values_list("id", "name", "suspended_until"):
        if last_day:
            ruling = Ruling("calendar_suspension_ends", facts={"name": name})
            yield Occasion(f"suspension {member_id}", ruling, ("conduct:desk",), last_day)


def _new_editions() -> Iterator[Occasion]:
    for book, shelf in SHELVES.items():
        for since, edition in shelf.dated:
            if since >= clock.today() and offering.uses(book):
                ruling = Ruling("calendar_rules_change", facts={"book": book})
                page = ("rules-edition", book, edition.number)
                yield Occasion(f"edition {book} {edition.number}", ruling, page, since)
