"""The club's name, time zone and language, and which books it uses."""

from collections.abc import Collection
from zoneinfo import available_timezones

from kiin.catalogue import ALL_BOOKS, NEEDS
from kiin.catalogue.editions import LEAGUE_EDITIONS, RANK_EDITIONS
from kiin.files.names import clean_name
from kiin.presentation.language import Language
from kiin.referee.state import PLAYING
from kiin.rulings import refusal
from kiin.services import officers
from kiin.services.league import terms
from kiin.services.store import writer
from kiin.storage import own_rules
from kiin.storage.models import Board, Club, Member, Role


def set_up(officer: Member, name: str, time_zone: str, language: Language, books: Collection[str]) -> None:
    if time_zone not in available_timezones():
        raise refusal("no_such_time_zone")
    off = [book for book in ALL_BOOKS if book not in books]
    if len(off) == len(ALL_BOOKS):
        raise refusal("no_book_chosen")
    if any(book in books and needed in off for book, needed in NEEDS.items()):
        raise refusal("ranks_need_their_game")

    def unit() -> None:
        cleaned, club = name and clean_name(name), Club.objects.get()
        used = ", ".join(book for book in ALL_BOOKS if book in books)
        facts = {"name": cleaned, "time_zone": time_zone, "language": language, "books": used}
        officers.record_act(officer, Role.ADMINISTRATOR, "club_set_up", **facts)
        if time_zone != club.time_zone:
            _require_no_deadline()
        if newly_off := set(off) - set(club.books_off):
            _require_idle(newly_off)
        Club.objects.update(name=cleaned, time_zone=time_zone, language=language, books_off=off)

    writer.run(unit)
    own_rules.refresh()


def _require_no_deadline() -> None:
    """A game holds its deadline as a moment, and its leg or round as a day. The two must stay one."""
    term = terms.in_play()
    if (term and term.legs_started) or Board.objects.filter(game__phase=PLAYING).exists():
        raise refusal("deadlines_running")


def _require_idle(books: set[str]) -> None:
    if LEAGUE_EDITIONS.book in books and terms.in_play():
        raise refusal("league_still_running")
    if RANK_EDITIONS.book in books and Board.objects.filter(game__phase=PLAYING).exists():
        raise refusal("event_still_running")
