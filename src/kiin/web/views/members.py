"""A member's page, and the ranking."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from kiin.services import games, members, ratings
from kiin.web.rating_graph import plot
from kiin.web.views.common import page_of
from kiin.web.views.office import ROLES

_GAMES_ON_THE_GRAPH = 100


@login_required
def member(request: HttpRequest, member_id: int) -> HttpResponse:
    shown = get_object_or_404(members.active(), id=member_id)
    history = ratings.history(shown)
    recent = list(history.values_list("after", "at")[: _GAMES_ON_THE_GRAPH + 1])[::-1]
    context = {
        "member": shown,
        "roles": [text.title for role, text in ROLES.items() if role in shown.roles],
        "place": None if shown.go_rating is None else ratings.place_of(shown.go_rating),
        "graph": plot([rating for rating, _ in recent]),
        "graph_dates": (recent[0][1], recent[-1][1]) if recent else None,
        "history": page_of(request, history, 15, "history"),
        "games": page_of(request, games.played_by(shown), 15, "games"),
    }
    return render(request, "member.html", context)


@login_required
def ranking(request: HttpRequest) -> HttpResponse:
    page = page_of(request, ratings.ranking(), 100)
    places: dict[int, int] = {}
    for position, standing in enumerate(page, page.start_index()):
        # The first rating on a page may be shared with the page before.
        places.setdefault(standing.rating, position if places else ratings.place_of(standing.rating))
    rows = [(places[standing.rating], standing) for standing in page]
    return render(request, "ranking.html", {"page": page, "rows": rows})
