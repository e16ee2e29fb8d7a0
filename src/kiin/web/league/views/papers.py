"""The roster, the tables and the certificates as PDF."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse

from kiin.services.league import honours, papers, rosters, terms
from kiin.services.league.units import proxy
from kiin.web.tags import language
from kiin.web.views.common import pdf_response, viewer


@login_required
def roster(request: HttpRequest, number: int) -> HttpResponse:
    term = terms.find(number)
    return pdf_response(papers.roster(term, rosters.entrants(term), language()), f"term-{number}-roster")


@login_required
def tables(request: HttpRequest, number: int) -> HttpResponse:
    return pdf_response(papers.cross_tables(terms.find(number), language()), f"term-{number}-tables")


@login_required
def certificate(request: HttpRequest, honour_id: int) -> HttpResponse:
    honour = honours.with_certificate(honour_id)
    proxy(viewer(request), honour.member)
    return pdf_response(
        papers.certificate(honour, language()), f"term-{honour.term_number}-certificate-{honour_id}"
    )
