"""The personas, other made-up people, and the ways in."""

import re
from datetime import timedelta
from functools import cache
from itertools import count

from django.contrib.auth.hashers import make_password

from kiin.catalogue import ALL_BOOKS
from kiin.rulings import Ruling
from kiin.services import clock, credentials, members, notices
from kiin.services.calendar import addresses
from kiin.services.people import claiming, leaving
from kiin.services.ranks import awarding
from kiin.services.store import writer
from kiin.storage.models import Member, Notice, RoleGrant
from tests.access.personas import ANYONE, OFFICERS, PLAYERS, STRANGER, in_order
from tests.access.visitors import give_keys, keys_of
from tests.support.visitor import PASSWORD

_numbers = count(1)


def enrol_personas():
    for name in in_order(ANYONE - STRANGER):
        member = enrolled(
            f"架空-{name}",
            go_rank="初段" if name in PLAYERS | {"applicant"} else None,
            chushogi_rank={"senior": "七段", "player": "5級"}.get(name),
            role=name if name in OFFICERS else None,
            is_active=name != "applicant",
        )
        give_keys(name, member)
    leaving.leave(persona("former"), persona("former"))


def recall_personas():
    """For a club that another process has furnished."""
    global _numbers
    _numbers = count(Member.objects.count() + 1_000_000)
    for name in ANYONE - STRANGER:
        give_keys(name, Member.objects.get(name=f"架空-{name}"))


def lasting(name):
    """The same member in any process."""
    return Member.objects.filter(name=f"架空-{name}").first() or enrolled(f"架空-{name}")


def enrolled(name=None, *, go_rank=None, chushogi_rank=None, role=None, is_active=True, password=PASSWORD):
    def unit():
        member = members.enrol(name or unused_name(), make_password(password), go_rank, is_active=is_active)
        if role:
            RoleGrant.objects.create(member=member, role=role)
        if chushogi_rank:
            awarding.note_ranks_brought([(member.id, chushogi_rank)])
            awarding.settle([member.id])
        return member.id

    return Member.objects.get(id=writer.run(unit))


def persona(name):
    return Member.objects.get(id=keys_of(name).member.id)


def unused_name():
    return f"架空{next(_numbers)}"


def today():
    return clock.today()


def tomorrow():
    return clock.today() + timedelta(days=1)


def all_books():
    return list(ALL_BOOKS)


@cache
def bystander():
    return lasting("bystander")


def someone():
    return enrolled()


def new_applicant():
    return enrolled(is_active=False)


def imported():
    return enrolled(password=None)


def claim():
    claiming.claim((member := imported()).name, PASSWORD)
    return claiming.waiting().get(member=member)


def founding_link():
    return writer.run(lambda: credentials.new_link(None))


def password_link():
    return credentials.rescue_link(someone())


def token():
    credentials.issue_tokens([player := persona("player")])
    return player.tokens.latest("id").id


def calendar_secret():
    return addresses.issue(persona("player"), "ja")


def own_calendar(scene):
    return addresses.issue(scene["me"], "ja")


def own_notice(scene):
    news, me = Ruling("challenge_declined", facts={"name": bystander().name}), scene["me"]
    writer.run(lambda: notices.send([me.id], news, topic=None))
    return Notice.objects.filter(member=me).latest("id").id


def waiting_upload(visitors, officer, name):
    """What the preview of a sheet with that member hands on to its confirmation."""
    sheet = {"sheet": ("members.csv", f"name\n{name}\n")}
    preview = visitors.send(officer, "POST", "/sheets/members", files=sheet)
    return re.search(r'name="shown" value="([^"]+)"', preview.text)[1]


def administrators_upload(scene):
    return waiting_upload(scene.visitors, "administrator", unused_name())


def colleagues_upload(scene):
    give_keys("colleague", enrolled(role="administrator"))
    return waiting_upload(scene.visitors, "colleague", unused_name())
