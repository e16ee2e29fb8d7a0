"""The public register, a member's proofs, and their diplomas."""

from itertools import groupby

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.scale import HIGH_DAN, RANKS, level_of
from kiin.services import members
from kiin.services.ranks import history, register
from kiin.web.ranks.views.common import member_of, page
from kiin.web.tags import language
from kiin.web.views.common import page_of, pdf_response, viewer


def home(request: HttpRequest) -> HttpResponse:
    shown = page_of(request, register.ranked(), 200)
    by_rank = [(rank, list(holders)) for rank, holders in groupby(shown, lambda each: each.chushogi_rank)]
    return page(request, "register", page=shown, by_rank=by_rank, club=members.club())


@login_required
def career(request: HttpRequest, member_id: int) -> HttpResponse:
    member, reader = member_of(member_id), viewer(request)
    dossier, awards = register.dossier(member), register.awards(member)
    found = dossier.career
    may_see_papers = register.may_see_papers(reader, member)
    powers = grants.certifiable(history.edition(), level_of(reader.chushogi_rank))
    return page(
        request,
        "career",
        member=member,
        dossier=dossier,
        people=dossier.people,
        counting=found.tally.counted(),
        promotions=[(each, awards.get(each.rank)) for each in found.promotions[::-1]],
        may_see_papers=may_see_papers,
        uncounted=Paginator(list(found.uncounted())[::-1], 15).get_page(request.GET.get("uncounted")),
        casual=page_of(request, register.casual_games(member), 10, "casual"),
        acts=register.acts(member).exclude(reason="") if may_see_papers else [],
        may_certify=reader != member and bool(powers) and level_of(powers[-1]) > found.level,
        may_rise=reader != member and found.rank in RANKS[HIGH_DAN:-1],
    )


@login_required
def diploma(request: HttpRequest, award_id: int) -> HttpResponse:
    return pdf_response(register.diploma(viewer(request), award_id, language()), f"diploma-{award_id}")
