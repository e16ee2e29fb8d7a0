"""The officers' desk, and the board's adoption of an edition."""

from django.http import HttpRequest, HttpResponse

from kiin.services import clock
from kiin.services.ranks import conferring, history
from kiin.services.ranks import desk as papers
from kiin.services.ranks.register import OFFICERS
from kiin.web.ranks.forms import EditionForm
from kiin.web.ranks.views.common import director_only, done, page
from kiin.web.views.common import only_for, posted, refusals_on, viewer


@only_for(*OFFICERS)
def desk(request: HttpRequest) -> HttpResponse:
    return page(request, "desk", desk=papers.desk(viewer(request)), today=clock.today())


@director_only
def edition(request: HttpRequest) -> HttpResponse:
    present = history.edition()
    form = EditionForm(
        posted(request), initial={name: getattr(present, name) for name in EditionForm.base_fields}
    )
    if form.is_valid():
        with refusals_on(form):
            return done(request, conferring.adopt_edition(viewer(request), **form.cleaned_data), "desk")
    return page(request, "edition", form=form, edition=present)
