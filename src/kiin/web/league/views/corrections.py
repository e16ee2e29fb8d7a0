"""The secretary's correction of what a game counts as."""

from functools import partial

from django.http import HttpRequest, HttpResponse

from kiin.services.league import correcting, earlier_meijin
from kiin.web.league.correction_form import CorrectionForm, WinnerForm
from kiin.web.league.views.common import done, page, secretary_only
from kiin.web.views.common import posted, viewer
from kiin.web.views.previewing import in_two_steps


@secretary_only
def correct(request: HttpRequest, entrance_id: int, leg: int, opponent: int) -> HttpResponse:
    game, officer = (entrance_id, leg, opponent), viewer(request)
    case = correcting.case(*game)
    form = CorrectionForm(posted(request), case)

    def confirm(seen: str) -> HttpResponse:
        ruling = correcting.correct(officer, game, seen=seen, **form.cleaned_data)
        return done(request, ruling, "term", case.term.number)

    return in_two_steps(
        request,
        form,
        lambda: correcting.preview(officer, game, form.cleaned_data["result"]),
        confirm,
        partial(page, request, "correct", term=case.term, case=case),
    )


@secretary_only
def meijin(request: HttpRequest, number: int) -> HttpResponse:
    form, officer = WinnerForm(posted(request)), viewer(request)
    return in_two_steps(
        request,
        form,
        lambda: earlier_meijin.preview(officer, number, form.cleaned_data["name"]),
        lambda seen: done(
            request, earlier_meijin.correct(officer, number, seen=seen, **form.cleaned_data), "fame"
        ),
        partial(page, request, "correct", honour=earlier_meijin.title(number)),
    )
