"""The secretary's correction of what a game counts as."""

from functools import partial

from django.http import HttpRequest, HttpResponse

from kiin.services.league import correcting
from kiin.web.league.correction_form import CorrectionForm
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
