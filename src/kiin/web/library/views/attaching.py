"""An officer's page for attaching a record to a result."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from kiin.rulings import refusal
from kiin.services.library import attaching, shelf
from kiin.web.views.common import only_for, viewer

_LONGEST_SEARCH = 80


@only_for(*attaching.OFFICERS)
def attach(request: HttpRequest, record_id: int) -> HttpResponse:
    officer, record = viewer(request), shelf.find(record_id)
    if request.method == "POST":
        kind, _dash, number = request.POST.get("target", "").partition("-")
        if not (number.isdecimal() and len(number) < 10):
            raise refusal("no_such_result")
        attaching.attach(officer, record_id, kind, int(number))
        messages.success(request, _("The record is now attached to the result."))
        return redirect("library:record", record_id)
    player = request.GET.get("player", "")[:_LONGEST_SEARCH]
    context = {"record": record, "player": player, "targets": attaching.offered(officer, record, player)}
    return render(request, "library/attach.html", context)


@only_for(*attaching.OFFICERS)
@require_POST
def detach(request: HttpRequest, record_id: int) -> HttpResponse:
    attaching.detach(viewer(request), record_id)
    return redirect("library:record", record_id)


@login_required
def of_result(request: HttpRequest, result_id: int) -> HttpResponse:
    if record_id := attaching.of_results([result_id]).get(result_id):
        return redirect("library:record", record_id)
    raise refusal("no_such_record")
