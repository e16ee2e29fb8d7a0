"""A term's sheets to download. Only the secretary has the accounts."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse

from kiin.rulings import refusal
from kiin.services.league import exporting, terms
from kiin.web.league.views.common import is_secretary
from kiin.web.tags import language
from kiin.web.views.common import sheet_response

_SHEETS = {
    "tables": exporting.standings,
    "roster": exporting.rosters,
    "results": exporting.results,
    "accounts": exporting.ledger,
}


@login_required
def download(request: HttpRequest, number: int, name: str, suffix: str) -> HttpResponse:
    if name not in _SHEETS:
        raise Http404
    if name == "accounts" and not is_secretary(request):
        raise refusal("not_allowed")
    return sheet_response(_SHEETS[name]([terms.find(number)], language()), f"term-{number}-{name}", suffix)
