"""A player's term: their progress report, their requests, and the decisions on them."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from kiin.rulebooks.postal_league.table import PLAYING
from kiin.services.league import decisions, flags, progress, removals, requests, tables, terms
from kiin.services.league.units import proxy
from kiin.storage.models import RequestKind
from kiin.web.league.forms import GROUNDS, RemovalForm, RequestForm
from kiin.web.league.views.common import done, is_secretary, page, secretary_only
from kiin.web.views.common import posted, refusals_on, viewer


@login_required
def player(request: HttpRequest, entrance_id: int) -> HttpResponse:
    member, seat = viewer(request), terms.player(entrance_id)
    term, division = seat.term, tables.division_of(seat)
    line = division.table.lines[division.seats.index(seat)]
    games = {game.fixture.meeting: game for game in progress.progress(term, terms.fixtures_of(seat))}
    may_act = (member == seat.member or is_secretary(request)) and not term.closed_on
    return page(
        request,
        "player",
        term=term,
        seat=seat,
        line=line,
        table=division.table,
        carry=division.table.carry_working(line),
        games=[(cell, division.seats[cell.opponent - 1], games.get(cell.meeting)) for cell in line.cells],
        may_ask=may_act and seat.status == PLAYING,
        case=flags.case_of(seat) if may_act else None,
        grounds={ground: label for ground, label in GROUNDS.items() if removals.can_apply(seat, ground)},
        decisions=decisions.seen_by(member, term).filter(member=seat.member),
    )


@login_required
def ask(request: HttpRequest, entrance_id: int, kind: str) -> HttpResponse:
    if kind not in RequestKind.values:
        raise Http404
    member, seat = viewer(request), terms.player(entrance_id)
    form = RequestForm(posted(request), seat.term)
    officer, has_days = proxy(member, seat.member), kind != RequestKind.WITHDRAWAL
    if not has_days:
        del form.fields["first_day"], form.fields["last_day"]
    if form.is_valid():
        given = form.cleaned_data
        days = (given["first_day"], given["last_day"]) if has_days else None
        with refusals_on(form):
            ruling = requests.ask(member, entrance_id, RequestKind(kind), days, given["note"])
            return done(request, ruling, "desk") if officer else done(request, ruling, "player", entrance_id)
    return page(request, "ask", term=seat.term, seat=seat, kind=kind, form=form, is_proxy=officer is not None)


@secretary_only
def answer(request: HttpRequest, request_id: int) -> HttpResponse:
    """The desk answers most requests itself. A withdrawal is shown here with its effect first."""
    if request.method == "POST":
        is_approved, reason = request.POST.get("answer") == "approve", request.POST.get("reason", "")
        ruling = requests.answer(viewer(request), request_id, is_approved=is_approved, reason=reason)
        return done(request, ruling, "desk")
    asked = requests.find_waiting(request_id)
    if asked.kind != RequestKind.WITHDRAWAL:
        raise Http404
    preview = removals.preview(asked.entrance, removals.ON_REQUEST)
    return page(
        request, "remove", term=asked.entrance.term, seat=asked.entrance, asked=asked, preview=preview
    )


@secretary_only
def remove(request: HttpRequest, entrance_id: int, ground: str) -> HttpResponse:
    if ground not in GROUNDS:
        raise Http404
    seat, form = terms.player(entrance_id), RemovalForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            ruling = removals.remove(viewer(request), entrance_id, ground, form.cleaned_data["reason"])
            return done(request, ruling, "term", seat.term_id)
    preview = removals.preview(seat, ground)
    return page(
        request, "remove", term=seat.term, seat=seat, form=form, preview=preview, action=GROUNDS[ground]
    )


@secretary_only
@require_POST
def answer_flags(request: HttpRequest, entrance_id: int) -> HttpResponse:
    is_recorded, reason = request.POST.get("answer") == "record", request.POST.get("reason", "")
    return done(
        request, flags.answer(viewer(request), entrance_id, is_recorded=is_recorded, reason=reason), "desk"
    )
