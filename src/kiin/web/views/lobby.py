"""The lobby, and the notices that follow a member to every other page."""

from typing import Any, NamedTuple

import msgspec
from django.contrib.auth.decorators import login_required
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from kiin.referee.state import FINISHED
from kiin.rulings import Refused, Ruling
from kiin.services import challenges, games, members, presence, turns
from kiin.services.challenges import Prospect
from kiin.storage.models import Challenge, Member
from kiin.web.views.common import viewer
from kiin.web.views.entrance import demo_guests

_STRONGEST_FIRST = F("standing__rating").desc(nulls_last=True)
_MOST_CHALLENGES = 60
_FIRST_ONLINE, _MOST_ONLINE = 30, 500
_MOST_TO_WATCH = 30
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
    return render(request, "lobby.html", _lobby(viewer(request), shows_more="more" in request.GET))


@login_required
def lobby_part(request: HttpRequest) -> HttpResponse:
    return render(request, "parts/lobby.html", _lobby(viewer(request), shows_more="more" in request.GET))


@login_required
def notices(request: HttpRequest) -> HttpResponse:
    member = viewer(request)
    context = {
        "games": games.unfinished(member).filter(is_timed=True, is_referred=False)[:3],
        "challenge": challenges.standing().filter(opponent=member).last(),
    }
    return render(request, "parts/notices.html", context)


def _lobby(member: Member, *, shows_more: bool) -> dict[str, Any]:
    standing = challenges.visible_to(member)
    lists = {
        "received": standing.filter(opponent=member),
        "sent": standing.filter(challenger=member),
        "open": standing.filter(opponent=None).exclude(challenger=member),
    }
    online = presence.online() | {member.id}
    own_games = turns.of(member)
    others_games = (
        games.listed().filter(phase__in=games.UNFINISHED).exclude(black=member).exclude(white=member)
    )
    return {
        **{name: [_offer(member, each) for each in rows[:_MOST_CHALLENGES]] for name, rows in lists.items()},
        "own_games": own_games[:_MOST_OWN],
        "own_count": len(own_games),
        "waiting_count": sum(turn.is_mine for turn in own_games),
        "online_ids": online,
        "online": members.active()
        .filter(id__in=online)
        .order_by(_STRONGEST_FIRST, "id")[: _MOST_ONLINE if shows_more else _FIRST_ONLINE],
        "shows_more": shows_more,
        "has_more_online": len(online) > _FIRST_ONLINE and not shows_more,
        "to_watch": others_games.order_by("-is_timed", "-id")[:_MOST_TO_WATCH],
        "finished": games.listed().filter(phase=FINISHED)[:_MOST_FINISHED],
    }


def _offer(member: Member, challenge: Challenge) -> Offer:
    rival = challenge.opponent if challenge.challenger == member else member
    try:
        return Offer(challenge, challenges.prospect(challenge.proposal, challenge.challenger, rival, member))
    except Refused as refused:
        return Offer(challenge, None, refused.ruling)
