"""A Go officer's corrections: a form, then what it would change, then its confirmation."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext

from kiin.catalogue.editions import GO_EDITIONS
from kiin.rulebooks.ishioto.handicap import Handicap
from kiin.services import clock, members
from kiin.services.ratings import corrections, history, ledger
from kiin.services.ratings.corrections import Correction, Entered, Restarted, Voided
from kiin.storage.models import Role
from kiin.web.ledger.forms import ReasonForm, ResultForm, StartForm
from kiin.web.views.common import only_for, posted, refusals_on, suggested_names, viewer


@only_for(Role.GO_OFFICER)
def enter(request: HttpRequest, number: int | None = None) -> HttpResponse:
    old = None if number is None else get_object_or_404(history.results(), number=number)
    initial: dict[str, object] = {"komi": GO_EDITIONS.on(clock.today()).even_komi}
    if old:
        initial = {"day": old.day, "stones": old.stones, "komi": f"{old.komi:g}", "winner": old.winner}
        initial |= {"black": old.black.name, "white": old.white.name}

    def entered(given: dict[str, Any]) -> Entered:
        # One who has left may still be a player of the result.
        players = {each.name: each for each in (old.black, old.white)} if old else {}
        black, white = (players.get(given[side]) or members.named(given[side]) for side in ("black", "white"))
        return Entered(
            number, given["day"], black, white, Handicap(given["stones"], given["komi"]), given["winner"]
        )

    title = gettext("Correct a result") if old else gettext("Add a past result")
    return _correct(request, ResultForm(posted(request), initial=initial), entered, title=title, old=old)


@only_for(Role.GO_OFFICER)
def void(request: HttpRequest, number: int) -> HttpResponse:
    old = get_object_or_404(history.results(), number=number)
    form = ReasonForm(posted(request))
    return _correct(request, form, lambda _: Voided(number), title=gettext("Make a result void"), old=old)


@only_for(Role.GO_OFFICER)
def restart(request: HttpRequest, member_id: int) -> HttpResponse:
    member = get_object_or_404(members.on_record(), id=member_id)
    return _correct(
        request,
        StartForm(posted(request)),
        lambda given: Restarted(member, given["strength"]),
        title=gettext("Correct a starting rank"),
        start=history.start_of(member),
    )


def _correct(
    request: HttpRequest, form: ReasonForm, read: Callable[[dict[str, Any]], Correction], **context: object
) -> HttpResponse:
    if form.is_valid() and "back" not in request.POST:
        with refusals_on(form):
            correction, seen = read(form.cleaned_data), request.POST.get("seen", "")
            if seen.isdecimal() and len(seen) < 10:
                corrections.apply(viewer(request), correction, form.cleaned_data["reason"], int(seen))
                messages.success(
                    request, gettext("The correction is on record, and the players have been told.")
                )
                return redirect("ledger:corrections")
            context |= {"seen": ledger.revisions_so_far(), "changes": corrections.preview(correction)}
            return render(request, "ledger/confirm.html", {"form": form, "correction": correction, **context})
    return render(
        request, "ledger/correct.html", {"form": form, "member_names": suggested_names(), **context}
    )
