"""A member's page, the members' names, and the ranking."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from kiin.files.sheets.columns import Layout
from kiin.files.sheets.members import NAME, RANK, RATING
from kiin.files.sheets.writer import Table
from kiin.presentation.wording.ledger import names
from kiin.services import clock, games, members
from kiin.services.limits import counts
from kiin.services.limits.table import SEARCHES
from kiin.services.ratings import history
from kiin.services.ratings import ranking as rankings
from kiin.web.ledger.forms import past_day_asked
from kiin.web.ledger.tags import in_words
from kiin.web.rating_graph import plot
from kiin.web.tags import language
from kiin.web.views.common import page_of, sheet_response, suggested_names, viewer
from kiin.web.views.office import ROLES

_GAMES_ON_THE_GRAPH = 100


@login_required
def member(request: HttpRequest, member_id: int) -> HttpResponse:
    shown = get_object_or_404(members.on_record(), id=member_id)
    points = history.Points(shown)
    recent = points[: _GAMES_ON_THE_GRAPH + 1][::-1]
    page = page_of(request, points, 15, "history")
    context = {
        "member": shown,
        "roles": [text.title for role, text in ROLES.items() if role in shown.roles],
        "place": None if shown.go_rating is None or shown.left_on else rankings.place_of(shown.go_rating),
        "graph": plot([point.after for point in recent]),
        "graph_dates": (recent[0].day, recent[-1].day) if recent else None,
        "history": page,
        "lines": history.lines(shown, list(page)),
        "games": page_of(request, games.played_by(shown), 15, "games"),
    }
    return render(request, "member.html", context)


@login_required
def names_like(request: HttpRequest) -> HttpResponse:
    return render(request, "parts/names.html", {"member_names": suggested_names(request.GET.get("q", ""))})


@login_required
def ranking(request: HttpRequest) -> HttpResponse:
    day = past_day_asked(request.GET)
    if suffix := request.GET.get("format"):
        cells = [
            (row.place, row.name, row.rank, row.rating, row.wins, row.losses) for row in rankings.table(day)
        ]
        # With the members sheet's headers, a ranking can start another club.
        own = Layout((NAME, RANK, RATING)).headers(language())
        headers = [in_words(names.PLACE), *own, in_words(names.WINS), in_words(names.LOSSES)]
        table = Table(in_words(names.RANKING), headers, cells)
        return sheet_response(table, f"ranking-{day or clock.today()}", suffix)
    if day:
        counts.spend((SEARCHES, viewer(request).id))
    page = page_of(request, rankings.on(day), 100)
    return render(request, "ranking.html", {"page": page, "day": day})
