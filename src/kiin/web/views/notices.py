"""All that a member has been told."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from kiin.services import notices
from kiin.web.views.common import page_of, viewer


@login_required
def listed(request: HttpRequest) -> HttpResponse:
    return render(request, "notices.html", {"page": page_of(request, notices.all_of(viewer(request)), 30)})


@login_required
@require_POST
def mark_read(request: HttpRequest, notice_id: int) -> HttpResponse:
    notices.mark_read(viewer(request), notice_id)
    return redirect("lobby")
