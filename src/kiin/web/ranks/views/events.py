"""An event, from its opening to its winner."""

from itertools import groupby

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from kiin.rulebooks.chushogi_ranks.criteria import Criterion
from kiin.rulebooks.chushogi_ranks.scale import level_of
from kiin.rulings import Refused, refusal
from kiin.services.ranks import closing, events, register, rounds, tables
from kiin.web.forms.fields import offer_days
from kiin.web.ranks.event_forms import (
    ApprovalForm,
    CriterionForm,
    EventForm,
    ExtensionForm,
    RoundForm,
    WinnerForm,
)
from kiin.web.ranks.views.common import director_only, done, page
from kiin.web.tags import explained
from kiin.web.views.common import page_of, posted, refusals_on, viewer


@login_required
def listed(request: HttpRequest) -> HttpResponse:
    return page(request, "events", page=page_of(request, events.listed(), 30))


@login_required
def event(request: HttpRequest, event_id: int, name_fault: str = "") -> HttpResponse:
    table, reader = tables.table(events.find(event_id)), viewer(request)
    seats = [seat for seat in table.seats if seat.board.black]
    own = (seat for seat in seats if reader in (seat.board.black, seat.board.white) and not seat.is_settled)
    coming = next((seat for seat in own if not seat.awaits_director), None)
    return page(
        request,
        "event",
        event=table.event,
        table=table,
        rounds=[list(each) for _, each in groupby(seats, lambda seat: seat.board.round)][::-1],
        open_rounds={seat.board.round for seat in seats if not seat.is_settled},
        coming=coming,
        name_fault=name_fault,
        prospects=register.prospects(coming.board) if coming else [],
    )


@director_only
def open_event(request: HttpRequest) -> HttpResponse:
    form, known = EventForm(posted(request)), events.last_numbers()
    if form.is_valid():
        given = form.cleaned_data
        given["number"] = given["number"] or events.next_number(given["series"])
        given["name"] = given["name"] or gettext("{series} {number}").format_map(given)
        with refusals_on(form):
            return redirect("ranks:event", events.open_event(viewer(request), **given).id)
    return page(request, "open", form=form, series=known)


@director_only
@require_POST
def entries(request: HttpRequest, event_id: int) -> HttpResponse:
    name, is_entered = request.POST.get("name", ""), "strike" not in request.POST
    try:
        ruling = events.set_entered(viewer(request), event_id, name, is_entered=is_entered)
    except Refused as refused:
        if refused.ruling.code != "no_such_member":
            raise
        return event(request, event_id, explained(refused.ruling))
    return done(request, ruling, "event", event_id)


@director_only
def criteria(request: HttpRequest, event_id: int) -> HttpResponse:
    found = events.find(event_id)
    if "clear" in request.POST:
        return done(request, events.propose(viewer(request), event_id, []), "event", event_id)
    form = CriterionForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            proposed = [*found.criteria, Criterion(**form.cleaned_data)]
            return done(request, events.propose(viewer(request), event_id, proposed), "event", event_id)
    return page(request, "criteria", event=found, form=form)


@director_only
def approve(request: HttpRequest, event_id: int) -> HttpResponse:
    found, form = events.find(event_id), ApprovalForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            return done(
                request,
                events.approve(viewer(request), event_id, form.cleaned_data["day"]),
                "event",
                event_id,
            )
    return page(request, "approve", event=found, form=form)


@director_only
def pair(request: HttpRequest, event_id: int) -> HttpResponse:
    table = tables.table(events.find(event_id))
    seen = rounds.fingerprint(table)
    if request.POST.get("seen", seen) != seen:
        raise refusal("draw_changed")
    form = RoundForm(posted(request), rounds.draw(table), is_online=table.event.is_online)
    if form.is_valid():
        with refusals_on(form):
            ruling = rounds.pair(
                viewer(request), event_id, seen, form.cleaned_data["last_day"], form.choices()
            )
            return done(request, ruling, "event", event_id)
    return page(
        request, "pair", event=table.event, number=table.event.rounds_paired + 1, form=form, seen=seen
    )


@director_only
def extend(request: HttpRequest, event_id: int, number: int) -> HttpResponse:
    found, form = events.require_open(events.find(event_id)), ExtensionForm(posted(request))
    boards = rounds.unsettled(found, number)
    offer_days(form.fields["last_day"], *rounds.extension_range(boards))
    if form.is_valid():
        with refusals_on(form):
            ruling = rounds.extend(viewer(request), event_id, number, form.cleaned_data["last_day"])
            return done(request, ruling, "event", event_id)
    return page(request, "extend", event=found, number=number, boards=boards, form=form)


@director_only
def close(request: HttpRequest, event_id: int) -> HttpResponse:
    table = tables.table(events.require_open(events.find(event_id)))
    if not table.is_over:
        raise refusal("games_unsettled")
    form = WinnerForm(posted(request), table.leaders())
    if form.is_valid():
        with refusals_on(form):
            ruling = closing.close(viewer(request), event_id, form.cleaned_data.get("winner"))
            return done(request, ruling, "event", event_id)
    table = closing.as_played(table)
    outcomes = [
        (
            leader,
            [
                (member, earned)
                for member, earned in closing.promotions(table, leader)
                if level_of(str(earned.facts["rank"])) > level_of(member.chushogi_rank)
            ],
        )
        for leader in table.leaders() or (None,)
    ]
    return page(request, "close", event=table.event, table=table, form=form, outcomes=outcomes)
