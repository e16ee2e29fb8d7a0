"""A book that is turned off keeps its pages of record, but has no desk and takes no form."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from kiin.catalogue.editions import LEAGUE_EDITIONS, RANK_EDITIONS
from kiin.rulings import Ruling
from kiin.services.editions import offering
from kiin.web.tags import sentence

_BOOKS = {"league": LEAGUE_EDITIONS.book, "ranks": RANK_EDITIONS.book}


class BooksInUse(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        found = request.resolver_match
        if found is None or found.namespace not in _BOOKS or offering.uses(_BOOKS[found.namespace]):
            return None
        if request.method != "POST" and found.url_name != "desk":
            return None
        return render(request, "error.html", {"reason": sentence(Ruling("book_not_used"))}, status=404)
