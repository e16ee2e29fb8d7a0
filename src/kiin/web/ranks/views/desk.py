"""The officers' desk."""

from django.http import HttpRequest, HttpResponse

from kiin.services import clock
from kiin.services.ranks import desk as papers
from kiin.services.ranks.register import OFFICERS
from kiin.web.ranks.views.common import page
from kiin.web.views.common import only_for, viewer


@only_for(*OFFICERS)
def desk(request: HttpRequest) -> HttpResponse:
    return page(request, "desk", desk=papers.desk(viewer(request)), today=clock.today())
