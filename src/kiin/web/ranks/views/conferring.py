"""Ranks that a senior member, the committee or the board confers."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse

from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.scale import HIGH_DAN, RANKS, level_of
from kiin.services.ranks import conferring, history, register
from kiin.storage.models import Role
from kiin.web.ranks.forms import RankForm, ReviewForm
from kiin.web.ranks.views.common import director_only, done, member_of, page
from kiin.web.views.common import only_for, posted, refusals_on, viewer


@login_required
def certify(request: HttpRequest, member_id: int) -> HttpResponse:
    member, senior, edition = member_of(member_id), viewer(request), history.edition()
    allowed = grants.require_certifier(edition, level_of(senior.chushogi_rank))
    form = RankForm(posted(request), member, allowed)
    if form.is_valid():
        with refusals_on(form):
            return done(
                request, conferring.certify(senior, member.name, **form.cleaned_data), "career", member_id
            )
    return page(request, "certify", member=member, form=form)


@director_only
def by_the_board(request: HttpRequest, member_id: int) -> HttpResponse:
    member = member_of(member_id)
    form = RankForm(posted(request), member, RANKS[HIGH_DAN + 1 :])
    if form.is_valid():
        with refusals_on(form):
            ruling = conferring.record_board_rank(viewer(request), member.name, **form.cleaned_data)
            return done(request, ruling, "career", member_id)
    return page(request, "by_the_board", member=member, form=form)


@only_for(Role.COMMITTEE)
def review(request: HttpRequest, member_id: int) -> HttpResponse:
    member, form = member_of(member_id), ReviewForm(posted(request))
    dossier = register.dossier(member)
    grants.require_ready(dossier.file)
    if form.is_valid():
        with refusals_on(form):
            confers = request.POST.get("answer") == "confer"
            ruling = conferring.review(viewer(request), member.name, confers=confers, **form.cleaned_data)
            return done(request, ruling, "career", member_id)
    counting = dossier.career.tally.counted()
    return page(
        request,
        "review",
        member=member,
        form=form,
        file=dossier.file,
        people=dossier.people,
        counting=counting,
    )
