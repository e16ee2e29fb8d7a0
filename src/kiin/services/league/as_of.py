"""How far a term had come by the end of a past day."""

from datetime import date

from kiin.rulebooks.postal_league.table import PLAYING, SANCTIONED, WITHDRAWN
from kiin.services import clock
from kiin.storage.models import Entrance, Term


class Past:
    def __init__(self, term: Term, day: date) -> None:
        self._day, self._legs = day, term.legs
        later = term.decisions.filter(code__startswith=SANCTIONED, day__gt=day)
        self._sanctioned_later = set(later.values_list("member", flat=True))

    def status_of(self, seat: Entrance) -> str:
        if seat.left_at is None or clock.day_of(seat.left_at) > self._day:
            return PLAYING
        return WITHDRAWN if seat.member_id in self._sanctioned_later else seat.status

    def was_over(self, leg: int, ended_at: int | None) -> bool:
        """A game with no board here, such as an imported one, ended with its leg."""
        has_ended = ended_at is not None and clock.day_of(ended_at) <= self._day
        return has_ended or self._legs[leg - 1].last_day <= self._day
