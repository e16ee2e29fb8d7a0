"""A rulebook's clauses and tables, where each ruling's citation leads."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from kiin.presentation.wording import BOOKS
from kiin.presentation.wording.book import translated
from kiin.web.tags import language


def rules(request: HttpRequest, book: str) -> HttpResponse:
    if book not in BOOKS:
        raise Http404
    return render(request, "rules.html", translated(BOOKS[book], language()))
