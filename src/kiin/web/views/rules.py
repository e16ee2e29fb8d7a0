"""A rulebook's clauses and tables, where each ruling's citation leads."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from kiin.presentation.language import translate
from kiin.presentation.wording import BOOKS
from kiin.presentation.wording.book import translated
from kiin.presentation.wording.terms import DOMAIN
from kiin.web.tags import language


def rules(request: HttpRequest, book: str) -> HttpResponse:
    if book not in BOOKS:
        raise Http404
    titles = {name: translate(DOMAIN, language(), text.title) for name, text in BOOKS.items()}
    context = {"book": book, "titles": titles, "has_readings": bool(BOOKS[book].readings)}
    return render(request, "rules.html", context | translated(BOOKS[book], language()))
