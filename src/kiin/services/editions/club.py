"""The club's name, time zone and language, and which books it uses."""

from collections.abc import Collection
from zoneinfo import available_timezones

from kiin.catalogue import ALL_BOOKS, NEEDS
from kiin.files.names import clean_name
from kiin.presentation.language import Language
from kiin.rulings import refusal
from kiin.services import officers
from kiin.services.editions import dependants
from kiin.services.store import writer
from kiin.storage import own_rules
from kiin.storage.models import Club, Member, Role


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
        # A game holds its deadline as a moment, and its leg or round as a day. The two must stay one.
        if time_zone != club.time_zone and any(dependants.of(book).have_deadlines() for book in ALL_BOOKS):
            raise refusal("deadlines_running")
        for book in off:
            if book not in club.books_off:
                dependants.of(book).require_idle()
        Club.objects.update(name=cleaned, time_zone=time_zone, language=language, books_off=off)

    writer.run(unit)
    own_rules.refresh()
