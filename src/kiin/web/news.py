"""What waits for a member, shown at the top of the lobby, and in one line on other pages."""

from typing import Any

from django import template
from django.conf import settings

from kiin.services import games, notices, officers
from kiin.services.health import rounds, troubles
from kiin.services.league import desk
from kiin.services.mail import deliveries
from kiin.services.people import claiming
from kiin.storage.models import Member, Role

register = template.Library()

_MOST_SHOWN = 3


@register.inclusion_tag("parts/news.html", takes_context=True)
def news(context: template.RequestContext, is_brief: bool = False) -> dict[str, Any]:
    member: Member = context["user"]
    unread = list(notices.unread(member)[: _MOST_SHOWN + 1])
    if is_brief:
        return {"is_brief": True, "notices": unread}
    counts = games.referred().exclude(black=member).exclude(white=member)
    return {
        "notices": unread[:_MOST_SHOWN],
        "is_demo": settings.KIIN_DEMO,
        "member": member,
        "has_more": len(unread) > _MOST_SHOWN,
        "has_applicants": Role.ADMINISTRATOR in member.roles and officers.applicants().exists(),
        "has_claims": Role.ADMINISTRATOR in member.roles and claiming.waiting().exists(),
        "has_counts": Role.GO_OFFICER in member.roles and counts.exists(),
        "has_league_work": Role.SECRETARY in member.roles and desk.has_work(),
        "has_mail_trouble": bool(member.roles & deliveries.MINDERS) and deliveries.is_in_trouble(),
    }


@register.inclusion_tag("parts/troubles.html", takes_context=True)
def server_troubles(context: template.RequestContext, is_full: bool = False) -> dict[str, Any]:
    found = rounds.warnings_for(context["user"])
    return {"troubles": [(each, troubles.ruling(each)) for each in found], "is_full": is_full}
