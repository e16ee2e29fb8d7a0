"""Each book's editions are for its own officer, and the club's settings for an administrator."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from kiin.catalogue import ALL_BOOKS
from kiin.catalogue.editions import SHELVES, Shelf
from kiin.presentation.wording.editions.settings import difference
from kiin.rulebooks.settings import differences
from kiin.services import clock, officers
from kiin.services.editions import amending, effects, offering
from kiin.services.editions import club as own_club
from kiin.storage.models import Role
from kiin.storage.own_rules import profile
from kiin.web.editions.forms import ClubForm, EditionForm
from kiin.web.tags import language, sentence
from kiin.web.views.common import only_for, posted, refusals_on, viewer


@only_for(Role.ADMINISTRATOR)
def club(request: HttpRequest) -> HttpResponse:
    initial = profile()._asdict() | {"books": [book for book in ALL_BOOKS if offering.uses(book)]}
    form = ClubForm(posted(request), initial=initial)
    if form.is_valid():
        with refusals_on(form):
            own_club.set_up(viewer(request), **form.cleaned_data)
            messages.success(request, gettext("Saved."))
            return redirect("office")
    return render(request, "editions/club.html", {"form": form})


@login_required
def book(request: HttpRequest, book: str) -> HttpResponse:
    """The form leads to its effect, and only that page has the button that adopts."""
    shelf = _kept(request, book)
    form, step = EditionForm(posted(request), shelf), request.POST.get("step")
    context: dict[str, Any] = {"book": book, "form": form}
    if form.is_valid() and step != "edit":
        since, reason, revision = (form.cleaned_data[name] for name in ("since", "reason", "revision"))
        with refusals_on(form):
            if step == "adopt":
                ruling = amending.adopt(viewer(request), book, form.edition, since, reason, revision)
                messages.success(request, sentence(ruling))
                return redirect("editions:book", book)
            amending.check(book, form.edition, since)
            context |= {
                "differences": [
                    difference(*pair, language()) for pair in differences(form.present, form.edition)
                ],
                "effects": effects.of(book, form.edition, since),
                "is_today": since == clock.today(),
            }
            return render(request, "editions/effect.html", context)
    return render(request, "editions/book.html", context | {"coming": amending.coming(book)})


@login_required
@require_POST
def withdraw(request: HttpRequest, book: str, number: int) -> HttpResponse:
    _kept(request, book)
    messages.success(request, sentence(amending.withdraw(viewer(request), book, number)))
    return redirect("editions:book", book)


def _kept(request: HttpRequest, book: str) -> Shelf[Any]:
    if book not in SHELVES:
        raise Http404
    officers.require(viewer(request), amending.KEEPERS[book])
    offering.require(book)
    return SHELVES[book]
