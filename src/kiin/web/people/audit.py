"""Every officer's act. An administrator sees them all, and any other officer their own."""

from contextlib import suppress

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext

from kiin.files.names import name_key
from kiin.files.sheets.writer import Table
from kiin.presentation.language import translate
from kiin.presentation.wording.people import accounts
from kiin.rulings import Fact, Ruling, refusal
from kiin.storage.models import OfficerAct, Role
from kiin.web.tags import language, sentence
from kiin.web.views.common import page_of, sheet_response, viewer
from kiin.web.views.office import ROLES


@login_required
def audit(request: HttpRequest) -> HttpResponse:
    officer = viewer(request)
    if not officer.roles:
        raise refusal("not_allowed")
    acts = OfficerAct.objects.select_related("officer").order_by("-id")
    if Role.ADMINISTRATOR not in officer.roles:
        acts = acts.filter(officer=officer)
    if asked := name_key(request.GET.get("officer", "")):
        acts = acts.filter(officer__name_key__contains=asked)
    if (kind := request.GET.get("format")) in ("xlsx", "csv"):
        rows = [
            (f"{timezone.localtime(act.at):%Y-%m-%d %H:%M}", act.officer.name, _told(act)) for act in acts
        ]
        headers = (gettext("When"), gettext("Officer"), gettext("Act"))
        return sheet_response(Table(gettext("Officers' acts"), headers, rows), "acts", kind)
    page = page_of(request, acts, 40)
    return render(request, "people/audit.html", {"page": page, "acts": [(act, _told(act)) for act in page]})


def _told(act: OfficerAct) -> str:
    facts = {name: _shown(name, value) for name, value in act.facts.items()}
    # An act keeps its facts as they were, though its sentence may since have come to need others.
    with suppress(KeyError):
        return sentence(Ruling(act.code, facts=facts))
    return " ".join([act.code, *(f"{name}={value}" for name, value in facts.items())])


def _shown(name: str, value: Fact) -> Fact:
    if name == "roles":
        return ", ".join(str(ROLES[Role(role)].title) for role in str(value).split()) or "–"
    if isinstance(value, bool):
        return translate("people", language(), accounts.YES if value else accounts.NO)
    return value
