"""The Go results and their corrections, which every member may read."""

from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone

from kiin.files.names import name_key
from kiin.services.ratings import history, moves, register
from kiin.storage.models import Member
from kiin.web.ledger.forms import asked_day
from kiin.web.views.common import page_of
from kiin.web.views.paging import OpenPage


@login_required
def listed(request: HttpRequest) -> HttpResponse:
    key, day = name_key(request.GET.get("q", "")), asked_day(request.GET)
    players = Member.objects.filter(name_key__contains=key) if key else None
    page = OpenPage(request, partial(history.found, players, day), 30)
    return render(request, "ledger/results.html", {"page": page, "day": day})


@login_required
def versions(request: HttpRequest, number: int) -> HttpResponse:
    found = register.versions_of(number)
    if not found:
        raise Http404
    context = {"result": found[-1], "earlier": found[-2::-1], "game_id": found[0].game_id}
    return render(request, "ledger/result.html", context)


@login_required
def corrections(request: HttpRequest) -> HttpResponse:
    page = page_of(request, register.revisions().defer("moves"), 20)
    return render(request, "ledger/corrections.html", {"page": page, "rows": register.described(list(page))})


@login_required
def correction(request: HttpRequest, revision_id: int) -> HttpResponse:
    revision = get_object_or_404(register.revisions(), id=revision_id)
    page = page_of(request, revision.moves, 100)
    changes = moves.as_changes([moves.Move(*each) for each in page], timezone.localdate(revision.at))
    context = {"row": register.described([revision])[0], "changes": changes, "page": page}
    return render(request, "ledger/correction.html", context)
