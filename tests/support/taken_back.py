"""Work on a club of a chosen size, in a unit that is then taken back."""

from contextlib import suppress
from datetime import date

from kiin.services import clock, members
from kiin.storage.models import Role, RoleGrant

FIRST_DAY = date(2040, 7, 1)


class TakenBackError(Exception):
    """Unlike a rollback, it also makes the writer forget the unit's events."""


def in_a_club_of(club, count, work):
    """Answers what the work does. The first member is the secretary."""
    answers = []

    def unit():
        people = [members.enrol(f"架空大{number:02}", "!", None, is_active=True) for number in range(count)]
        RoleGrant.objects.create(member=people[0], role=Role.SECRETARY)
        with clock.pretending(FIRST_DAY):
            answers.append(work(people))
        raise TakenBackError

    with suppress(TakenBackError):
        club.change(unit)
    return answers[0]
