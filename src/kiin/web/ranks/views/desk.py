"""The officers' desk."""

from django.http import HttpRequest, HttpResponse

from kiin.services import clock
from kiin.services.ranks import desk as papers
from kiin.services.ranks.register import OFFICERS
from kiin.web.ranks.views.common import page
from kiin.web.views.common import only_for, page_of, viewer


@only_for(*OFFICERS)
def desk(request: HttpRequest) -> HttpResponse:
    found = papers.desk(viewer(request))
    findings = page_of(request, found.findings, 10, "findings")
    return page(request, "desk", desk=found, findings=findings, today=clock.today())
