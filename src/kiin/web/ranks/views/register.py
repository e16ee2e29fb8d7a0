"""The public register, a member's proofs, and their diplomas."""

from itertools import groupby

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.scale import HIGH_DAN, RANKS, level_of
from kiin.services import members
from kiin.services.limits import counts, table
from kiin.services.ranks import exporting, history, holders, register, unfounded
from kiin.web.ledger.forms import past_day_asked
from kiin.web.ranks.views.common import page
from kiin.web.tags import language
from kiin.web.views.common import page_of, pdf_response, sheet_response, viewer

_GAMES = 30
_SHEETS = {"register": exporting.register, "results": exporting.results, "events": exporting.events}


def home(request: HttpRequest) -> HttpResponse:
    """Only members may ask for a past day."""
    day = past_day_asked(request.GET) if request.user.is_authenticated else None
    if day:
        counts.spend((table.SEARCHES, viewer(request).id))
    listed = holders.Past(day) if day else holders.Register()
    shown = page_of(request, listed, 100)
    by_rank = [(rank, list(alike)) for rank, alike in groupby(shown, lambda each: each.chushogi_rank)]
    return page(request, "register", page=shown, by_rank=by_rank, club=members.club(), as_of=day)


@login_required
def career(request: HttpRequest, member_id: int) -> HttpResponse:
    member, reader = get_object_or_404(members.on_record(), id=member_id), viewer(request)
    dossier, awards = register.dossier(member), register.awards(member)
    found = dossier.career
    may_see_papers = register.may_see_papers(reader, member)
    powers = grants.certifiable(history.edition(), level_of(reader.chushogi_rank))
    may_act = member.is_active and reader != member
    return page(
        request,
        "career",
        member=member,
        dossier=dossier,
        people=dossier.people,
        counting=page_of(request, list(found.tally.counted()), _GAMES, "way"),
        promotions=[(each, awards.get(each.rank)) for each in found.promotions[::-1]],
        may_see_papers=may_see_papers,
        uncounted=page_of(request, list(found.uncounted())[::-1], 15, "uncounted"),
        casual=page_of(request, register.casual_games(member), 10, "casual"),
        acts=register.acts(member).exclude(reason="") if may_see_papers else [],
        revisions=unfounded.revisions_of(member),
        declared=unfounded.declared(member),
        may_act=may_act,
        may_certify=may_act and bool(powers) and level_of(powers[-1]) > found.level,
        may_rise=may_act and found.rank in RANKS[HIGH_DAN:-1],
    )


@login_required
def diploma(request: HttpRequest, award_id: int) -> HttpResponse:
    return pdf_response(register.diploma(viewer(request), award_id, language()), f"diploma-{award_id}")


@login_required
def download(request: HttpRequest, name: str, suffix: str) -> HttpResponse:
    if name not in _SHEETS:
        raise Http404
    return sheet_response(_SHEETS[name](language()), f"chushogi-{name}", suffix)
