"""One game: what it would bring, its result, its record, and decisions on it."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from kiin.rulebooks.chushogi_ranks import official
from kiin.rulings import Refused
from kiin.services import officers
from kiin.services.ranks import correcting, findings, history, register, results, tables
from kiin.storage.models import Finding, Role
from kiin.web.ranks.result_forms import RecordForm, ReportForm, SingleGameForm
from kiin.web.ranks.views.common import director_only, done, page
from kiin.web.tags import explained
from kiin.web.views.common import posted, refusals_on, viewer


@login_required
def board(request: HttpRequest, board_id: int) -> HttpResponse:
    seat = tables.seat(board_id)
    if request.method == "POST":
        officers.require(viewer(request), Role.DIRECTOR)
    elif seat.is_settled and seat.result:
        return redirect("ranks:outcome", seat.result.id)
    form = ReportForm(posted(request), request.FILES or None, initial={"seen": len(seat.results)})
    form.fit(seat.board)
    if form.is_valid():
        with refusals_on(form):
            entered = results.enter(viewer(request), board_id, form.cleaned_data["seen"], form.report())
            return redirect("ranks:outcome", entered.id)
    return page(
        request, "board", seat=seat, board=seat.board, form=form, prospects=register.prospects(seat.board)
    )


@director_only
def single(request: HttpRequest) -> HttpResponse:
    form = SingleGameForm(posted(request), request.FILES or None)
    if form.is_valid():
        given = form.cleaned_data
        terms = (given["black"], given["white"]), given["handicap"], given["kind"], given["occasion"]
        try:
            return redirect("ranks:outcome", results.enter_single(viewer(request), *terms, form.report()).id)
        except Refused as refused:
            form.add_error(None, explained(refused.ruling))
            if refused.ruling.code == "game_entered_before":
                form.ask_if_another()
    return page(request, "single", form=form)


@login_required
def result(request: HttpRequest, result_id: int) -> HttpResponse:
    found, reader = findings.result(result_id), viewer(request)
    game, form = history.played(found), RecordForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            findings.submit(reader, result_id, form.cleaned_data["record"])
            return redirect("ranks:outcome", result_id)
    is_director, is_player = Role.DIRECTOR in reader.roles, reader in (found.black, found.white)
    may_submit = is_director or findings.is_players_to_submit(reader, game)
    return page(
        request,
        "result",
        result=found,
        versions=correcting.versions(result_id),
        may_see_papers=is_director or is_player,
        may_correct=is_director and not is_player,
        obstacle=official.obstacle(game),
        awards=found.awards.filter(cause__corrections=None).select_related("member").order_by("id"),
        findings=found.findings.exclude(by=None).defer("file").select_related("by").order_by("id"),
        undecided=findings.waiting().filter(result=found) if is_director and not is_player else [],
        form=form if form.is_bound or (may_submit and findings.takes_record(found, game)) else None,
    )


@director_only
@require_POST
def decide(request: HttpRequest, finding_id: int) -> HttpResponse:
    counts, reason = request.POST.get("answer") == "counts", request.POST.get("reason", "")
    ruling = findings.decide(viewer(request), finding_id, counts=counts, reason=reason)
    return done(request, ruling, "outcome", ruling.facts["result"])


@login_required
def record(request: HttpRequest, finding_id: int) -> HttpResponse:
    finding = get_object_or_404(Finding.objects.exclude(file=None), id=finding_id)
    headers = {"Content-Disposition": content_disposition_header(True, finding.file_name)}
    return HttpResponse(bytes(finding.file or b""), content_type="application/octet-stream", headers=headers)


@director_only
@require_POST
def recognise(request: HttpRequest, game_id: int) -> HttpResponse:
    return redirect("ranks:outcome", results.recognise(viewer(request), game_id).id)
