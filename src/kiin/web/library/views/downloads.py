"""A record as a file, a diagram or a record sheet."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.presentation.record_faults import word_fault
from kiin.presentation.record_pictures import diagram_png, diagram_svg
from kiin.presentation.record_sheet import record_sheet
from kiin.records.protocol import Unreadable
from kiin.services.library import shelf
from kiin.web.library.forms import node_in
from kiin.web.tags import language
from kiin.web.views.common import pdf_response


@login_required
def file(request: HttpRequest, record_id: int) -> HttpResponse:
    written = shelf.written(shelf.find(record_id))
    return HttpResponse(written.text, headers=written.headers)


@login_required
def diagram(request: HttpRequest, record_id: int, is_svg: bool) -> HttpResponse:
    tree = shelf.tree_of(shelf.find(record_id))
    node = node_in(tree, request.GET)
    near: Side = WHITE if request.GET.get("near") == WHITE else BLACK
    draw, suffix, media_type = (
        (diagram_svg, "svg", "image/svg+xml") if is_svg else (diagram_png, "png", "image/png")
    )
    name = f"kiin-record-{record_id}-{tree.nodes[node].number}.{suffix}"
    headers = {"Content-Type": media_type, "Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(draw(tree, language(), node, near=near), headers=headers)


@login_required
def sheet(request: HttpRequest, record_id: int) -> HttpResponse:
    tree = shelf.tree_of(shelf.find(record_id))
    try:
        return pdf_response(record_sheet(tree, language()), f"kiin-record-{record_id}")
    except Unreadable as error:
        return render(request, "error.html", {"reason": word_fault(error.fault, language())}, status=422)
