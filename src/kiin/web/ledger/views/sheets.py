"""Importing and exporting. Each kind of sheet is for the officers who hold its role."""

from datetime import date
from functools import partial

from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from kiin.files.sheets.faults import SheetError
from kiin.presentation.sheet_faults import reason
from kiin.rulings import refusal
from kiin.services import clock, officers
from kiin.services.importing import downloaded, uploaded, waiting
from kiin.services.importing.kind import Order, SheetKind
from kiin.services.importing.registry import KINDS
from kiin.storage.models import Role
from kiin.web.ledger.forms import UploadForm
from kiin.web.tags import language
from kiin.web.views.common import only_for, posted, refusals_on, sheet_response, viewer, written_sheet
from kiin.web.views.office import ROLES

_MOST_FAULTS_SHOWN = 2000
_SALT = "sheet"


@only_for(*Role)
def kinds(request: HttpRequest) -> HttpResponse:
    rows = [
        (kind, kind.role in viewer(request).roles, bool(kind.export), ROLES[kind.role].title)
        for kind in KINDS.values()
    ]
    return render(request, "ledger/sheets.html", {"rows": rows})


@only_for(*Role)
def upload(request: HttpRequest, name: str) -> HttpResponse:
    kind = _kind(request, name)
    form = UploadForm(posted(request), request.FILES or None, takes_day=kind.takes_day)
    if form.is_valid():
        file, day = form.cleaned_data["sheet"], form.cleaned_data.get("day")
        data = file.read()
        with refusals_on(form):
            try:
                preview = uploaded.preview(name, file.name, data, Order(viewer(request), day))
            except SheetError as error:
                return _upload_page(request, kind, form, error)
            token = waiting.keep(viewer(request), data)
            # Signed, so that what is confirmed is what was shown.
            shown = signing.dumps([name, token, file.name, day and day.isoformat()], salt=_SALT)
            context = {
                "kind": kind,
                "file": file.name,
                "preview": preview,
                "notes": preview.notes,
                "shown": shown,
            }
            return render(request, "ledger/preview.html", context)
    return _upload_page(request, kind, form)


@require_POST
@only_for(*Role)
def confirm(request: HttpRequest, name: str) -> HttpResponse:
    kind, officer = _kind(request, name), viewer(request)
    try:
        shown_kind, token, file, day = signing.loads(request.POST.get("shown", ""), salt=_SALT)
    except signing.BadSignature:
        raise refusal("upload_gone") from None
    if shown_kind != name:
        raise refusal("upload_gone")
    try:
        order = Order(officer, day and date.fromisoformat(day))
        done = uploaded.apply(name, file, waiting.kept(officer, token), order)
    except SheetError as error:
        return _upload_page(request, kind, UploadForm(takes_day=kind.takes_day), error)
    waiting.forget(officer, token)
    told = gettext("%(file)s has been imported. Rows added: %(added)s.")
    messages.success(request, told % {"file": file, "added": done.added})
    return redirect("ledger:sheets")


@only_for(*Role)
def blank(request: HttpRequest, name: str, suffix: str) -> HttpResponse:
    return sheet_response(_kind(request, name).template(language()), name, suffix)


@only_for(*Role)
def export(request: HttpRequest, name: str, suffix: str) -> HttpResponse:
    if _kind(request, name).export is None:
        raise Http404
    write = partial(downloaded.file_of, name, language(), is_workbook=suffix == "xlsx")
    return written_sheet(write, f"{name}-{clock.today()}", suffix)


def _kind(request: HttpRequest, name: str) -> SheetKind:
    if name not in KINDS:
        raise Http404
    officers.require(viewer(request), KINDS[name].role)
    return KINDS[name]


def _upload_page(
    request: HttpRequest, kind: SheetKind, form: UploadForm, error: SheetError | None = None
) -> HttpResponse:
    faults = error.faults if error else ()
    context = {
        "kind": kind,
        "form": form,
        "fault_count": len(faults),
        "faults": [(fault, reason(fault.ruling, language())) for fault in faults[:_MOST_FAULTS_SHOWN]],
    }
    return render(request, "ledger/upload.html", context)
