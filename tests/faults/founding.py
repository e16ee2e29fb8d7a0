"""Founds the club that the faults fall on, with the shortest Go clock and wait that an officer may adopt.

Its arguments are the made-up members' names. It prints a token for each.
"""

import os
from datetime import timedelta
from pathlib import Path

from msgspec.structs import replace

from kiin.catalogue.editions import GO_EDITIONS
from kiin.referee.clock import SECOND, TimeControl

BYOYOMI = 5
ABSENCE = 10
RANK = "1級"


def address_of(name):
    return f"{name}@example.org"


def main(names):
    from kiin.site.club import open_club

    with open_club(Path(os.environ["KIIN_DATA"])):
        from kiin.services import clock, credentials, members
        from kiin.services.store import writer
        from kiin.storage.models import Member

        # Days ago, so that no step of the wall clock goes back to before the edition.
        with clock.pretending(clock.today() - timedelta(days=3)):
            _shorten_the_clocks()
            players = writer.run(lambda: [members.enrol(name, "!", RANK, is_active=True) for name in names])
        for player in players:
            player.email, player.is_email_confirmed = address_of(player.name), True
        writer.run(lambda: Member.objects.bulk_update(players, ["email", "is_email_confirmed"]))
        print(*credentials.issue_tokens(players))


def _shorten_the_clocks():
    from kiin.services import clock, members
    from kiin.services.editions import amending
    from kiin.services.store import writer
    from kiin.storage.models import Role, RoleGrant

    officer = writer.run(lambda: members.enrol("made-up-officer", "!", None, is_active=True))
    writer.run(lambda: RoleGrant.objects.create(member=officer, role=Role.GO_OFFICER))
    edition = replace(
        GO_EDITIONS.first,
        rated_clocks=GO_EDITIONS.first.rated_clocks | {"hayago": TimeControl(0, BYOYOMI * SECOND, 0)},
        absence_at_once=ABSENCE * SECOND,
        absence_in_all=ABSENCE * SECOND,
    )
    amending.adopt(officer, GO_EDITIONS.book, edition, clock.today(), "faults", members.club().revision)
