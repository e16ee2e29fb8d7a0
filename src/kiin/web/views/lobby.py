"""The lobby, and the notices that follow a member to every other page."""

from typing import Any, NamedTuple

import msgspec
from django.contrib.auth.decorators import login_required
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from kiin.referee.state import FINISHED
from kiin.rulings import Refused, Ruling
from kiin.services import challenges, games, members, presence, turns
from kiin.services.challenges import Prospect
from kiin.storage.models import Challenge, Member
from kiin.web.views.common import page_of, viewer
from kiin.web.views.entrance import demo_guests

_STRONGEST_FIRST = F("standing__rating").desc(nulls_last=True)
_MOST_CHALLENGES = 60
_OPEN_ON_A_PAGE, _ONLINE_ON_A_PAGE, _TO_WATCH_ON_A_PAGE = 10, 30, 15
_MOST_FINISHED = 5
_MOST_OWN = 3


class Offer(NamedTuple):
    """`obstacle` is why the viewer cannot play this challenge."""

    challenge: Challenge
    prospect: Prospect | None
    obstacle: Ruling | None = None

    @property
    def seen(self) -> str:
        return msgspec.json.encode(self.prospect.pairing).decode() if self.prospect else ""


def lobby(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "welcome.html", demo_guests())
    return render(request, "lobby.html", _lobby(request))


@login_required
def lobby_part(request: HttpRequest) -> HttpResponse:
    return render(request, "parts/lobby.html", _lobby(request))


@login_required
def notices(request: HttpRequest) -> HttpResponse:
    member = viewer(request)
    context = {
        "games": games.unfinished(member).filter(is_timed=True, is_referred=False)[:3],
        "challenge": challenges.standing().filter(opponent=member).last(),
    }
    return render(request, "parts/notices.html", context)


def _lobby(request: HttpRequest) -> dict[str, Any]:
    member = viewer(request)
    standing = challenges.visible_to(member)
    open_page = page_of(
        request, standing.filter(opponent=None).exclude(challenger=member), _OPEN_ON_A_PAGE, "open"
    )
    lists = {
        "received": standing.filter(opponent=member)[:_MOST_CHALLENGES],
        "sent": standing.filter(challenger=member)[:_MOST_CHALLENGES],
        "open": open_page.object_list,
    }
    online = presence.online() | {member.id}
    own_games = turns.of(member)
    others_games = (
        games.listed().filter(phase__in=games.UNFINISHED).exclude(black=member).exclude(white=member)
    )
    return {
        **{name: [_offer(member, each) for each in rows] for name, rows in lists.items()},
        "own_games": own_games[:_MOST_OWN],
        "own_count": len(own_games),
        "waiting_count": sum(turn.is_mine for turn in own_games),
        "online_ids": online,
        "online": page_of(request, _strongest_first(online), _ONLINE_ON_A_PAGE, "online"),
        "open_page": open_page,
        "to_watch": page_of(
            request, others_games.order_by("-is_timed", "-id"), _TO_WATCH_ON_A_PAGE, "to-watch"
        ),
        "finished": games.listed().filter(phase=FINISHED)[:_MOST_FINISHED],
    }


def _strongest_first(member_ids: set[int]) -> QuerySet[Member]:
    return members.active().filter(id__in=member_ids).order_by(_STRONGEST_FIRST, "id")


def _offer(member: Member, challenge: Challenge) -> Offer:
    rival = challenge.opponent if challenge.challenger == member else member
    try:
        return Offer(challenge, challenges.prospect(challenge.proposal, challenge.challenger, rival, member))
    except Refused as refused:
        return Offer(challenge, None, refused.ruling)
