"""The demo's mailbox, where a newcomer reads the notices and answers them as if by mail."""

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from kiin.services.demo import mail as demo_mail
from kiin.web.views.common import viewer

_MOST_SHOWN = 12


@login_required
def mailbox(request: HttpRequest) -> HttpResponse:
    _require_demo()
    letters = demo_mail.letters(viewer(request))[:_MOST_SHOWN]
    return render(request, "mail/demo.html", {"letters": [(each, demo_mail.shown(each)) for each in letters]})


@login_required
def letter(request: HttpRequest, letter_id: int) -> HttpResponse:
    _require_demo()
    found = get_object_or_404(demo_mail.letters(viewer(request)), id=letter_id)
    if request.method == "POST":
        answer = demo_mail.reply(found, request.POST.get("text", ""))
        return redirect("mail:letter", answer.id) if answer else redirect("mail:demo")
    return render(request, "mail/letter.html", {"shown": demo_mail.shown(found)})


def _require_demo() -> None:
    if not settings.KIIN_DEMO:
        raise Http404
