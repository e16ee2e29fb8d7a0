"""The upload page, and the two calls that its script makes."""

from collections.abc import Iterator
from typing import Annotated

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_POST

from kiin.catalogue import CHUSHOGI, GAMES
from kiin.files.record_tree import UploadedGame
from kiin.presentation.language import Language
from kiin.presentation.record_faults import fault_line, upload_note_line
from kiin.presentation.sheet_text import visible
from kiin.presentation.wording import rules_name, sentence
from kiin.rulings import Refused, refusal
from kiin.services.library import uploads
from kiin.services.limits import counts, table
from kiin.web.tags import language
from kiin.web.views.common import viewer
from kiin.web.views.games import as_json, read_json, refused_json

# Neither compression nor a proxy may hold the reports back.
_UNBUFFERED = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}


class _Manifest(msgspec.Struct):
    files: list[tuple[str, Annotated[int, msgspec.Meta(ge=0)]]]
    rules: str = ""


@login_required
def page(request: HttpRequest) -> HttpResponse:
    rules = {name: rules_name(name, language()) for name in GAMES[CHUSHOGI].books}
    return render(request, "library/upload.html", {"rules": rules, "most_bytes": uploads.MOST_BYTES})


@login_required
@require_POST
def piece(request: HttpRequest, batch: int, offset: int) -> HttpResponse:
    try:
        if "piece" not in request.FILES:
            raise refusal("upload_broken")
        counts.spend((table.UPLOAD_PIECES, viewer(request).id))
        uploads.take_piece(viewer(request), batch, offset, request.FILES.getlist("piece")[0].read())
    except Refused as refused:
        return refused_json(refused)
    return as_json({})


@login_required
@require_POST
def add(request: HttpRequest, batch: int) -> HttpResponseBase:
    """Answers a line of JSON each time that some games have been stored."""
    try:
        manifest = read_json(request.body, _Manifest)
        counts.spend((table.UPLOADS, viewer(request).id))
    except Refused as refused:
        return refused_json(refused)
    rules = manifest.rules if manifest.rules in GAMES[CHUSHOGI].books else ""
    reports = _reports(uploads.add_batch(viewer(request), batch, manifest.files, rules), language())
    lines = (msgspec.json.encode(report) + b"\n" for report in reports)
    return StreamingHttpResponse(lines, content_type="application/x-ndjson", headers=_UNBUFFERED)


def _reports(steps: Iterator[uploads.Progress], spoken: Language) -> Iterator[dict[str, object]]:
    try:
        for step in steps:
            yield {
                "done": step.done,
                "added": [(_title(game), record) for game, record in step.added],
                "known": [(_title(game), record) for game, record in step.known],
                "refused": [(fault_line(each.file, each.fault, spoken), None) for each in step.refused],
                "partial": [
                    (fault_line(game.file, game.illegal, spoken), record)
                    for game, record in step.added
                    if game.illegal
                ],
                "noted": [*_notes(step, spoken)],
            }
    except Refused as refused:
        yield {"message": sentence(refused.ruling, spoken)}


def _notes(step: uploads.Progress, spoken: Language) -> Iterator[tuple[str, int]]:
    for game, record in step.added:
        yield from ((upload_note_line(game.file, note, spoken), record) for note in game.notes)
    for game, record in step.known:
        # The variation that could not be read may be what made this copy different.
        lost = (note for note in game.notes if note.code == "in_variation")
        yield from ((fault_line(game.file, note, spoken), record) for note in lost)


def _title(game: UploadedGame) -> str:
    return visible(game.file) + (f" ({game.number})" if game.number > 1 else "")
