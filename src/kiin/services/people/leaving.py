"""Leaving the club. Contact details go, and results and rosters stay under the member's name (league 9.5)."""

from django.contrib.auth.hashers import make_password
from django.db.models import Q

from kiin.rulebooks.postal_league.table import PLAYING
from kiin.rulings import refusal
from kiin.services import clock, feed, games, members, officers
from kiin.services.league import terms
from kiin.services.store import writer
from kiin.storage.models import (
    Admission,
    ApiToken,
    Block,
    CalendarAddress,
    Challenge,
    Claim,
    Conditional,
    Entrance,
    Letter,
    Member,
    Notice,
    OneTimeLink,
    Received,
    Request,
    Role,
    RoleGrant,
    SecondFactor,
)

_DROPPED = (
    ApiToken,
    CalendarAddress,
    Claim,
    Conditional,
    Letter,
    Notice,
    OneTimeLink,
    Received,
    RoleGrant,
    SecondFactor,
)


def check(member: Member) -> None:
    """Raises Refused while others are waiting for the member."""
    seat = terms.seat_of(member, terms.in_play())
    if seat and seat.status == PLAYING and not seat.term.is_over:
        raise refusal("leave_league_first")
    if games.unfinished(member).exists():
        raise refusal("leave_games_first")
    if members.holding(Role.ADMINISTRATOR) == [member.id]:
        raise refusal("last_administrator")


def leave(actor: Member, member: Member) -> None:
    """By the member, or by an administrator for one who writes or telephones."""

    def unit() -> None:
        if actor != member:
            officers.record_act(actor, Role.ADMINISTRATOR, "member_left", name=member.name)
        check(member)
        Notice.objects.filter(quotes=member).delete()
        Letter.objects.filter(quotes=member).delete()
        for model in _DROPPED:
            model._default_manager.filter(member=member).delete()
        Challenge.objects.filter(Q(challenger=member) | Q(opponent=member)).delete()
        Block.objects.filter(Q(member=member) | Q(blocked=member)).delete()
        Entrance.objects.filter(member=member, term__issued_on=None).update(admission=Admission.CANCELLED)
        Request.objects.filter(entrance__member=member).update(note="")
        Member.objects.filter(id=member.id).update(
            is_active=False,
            left_on=clock.today(),
            password=make_password(None),
            suspended_until=None,
            suspension_reason="",
            email="",
            is_email_confirmed=False,
        )
        feed.access.publish(member.id)

    writer.run(unit)
