"""The library's front page."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from kiin.files.record_tree import position_hash
from kiin.rulings import refusal
from kiin.services.library import search as finding
from kiin.services.library import shelf
from kiin.services.limits import counts, table
from kiin.web.library.forms import SearchForm, node_in
from kiin.web.views.common import page_of, viewer

_ROWS = 20


@login_required
def search(request: HttpRequest) -> HttpResponse:
    if request.GET:
        counts.spend((table.SEARCHES, viewer(request).id))
    form, position, origin = SearchForm(request.GET), None, None
    if text := request.GET.get("record"):
        if not (text.isdecimal() and len(text) < 10):
            raise refusal("no_such_record")
        origin = shelf.find(int(text))
        tree = shelf.tree_of(origin)
        position = position_hash(origin.game, tree.nodes[node_in(tree, request.GET)].position)
    records = None
    if form.is_valid():
        query = finding.Query(**form.cleaned_data, position=position)
        records = page_of(request, finding.search(query), _ROWS)
        records.object_list = finding.records_of(records, position)
    context = {
        "form": form,
        "records": records,
        "origin": origin,
        "place": {name: request.GET[name] for name in ("node", "moves") if name in request.GET},
        "is_narrowed": set(form.changed_data) - {"player"},
    }
    return render(request, "library/search.html", context)
