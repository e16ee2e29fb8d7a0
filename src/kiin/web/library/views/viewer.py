"""The viewer, and what it asks for."""

from typing import Any

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from kiin.presentation.record_faults import word_note
from kiin.presentation.tree_view import follow, node_views, open_view
from kiin.rulings import Refused
from kiin.services.library import attaching, remarks, shelf
from kiin.storage.models import Member, Remark
from kiin.web.library.forms import node_in
from kiin.web.library.tags import record_family
from kiin.web.tags import language
from kiin.web.views.common import viewer
from kiin.web.views.games import as_json, read_json, refused_json


class _NewRemark(msgspec.Struct):
    node: int
    moves: list[str]
    text: str


@login_required
def page(request: HttpRequest, record_id: int) -> HttpResponse:
    member, record = viewer(request), shelf.find(record_id)
    tree = shelf.tree_of(record)
    recorded = len(tree.nodes)
    said = [
        _remark(each, member) | {"at": follow(tree, each.node, each.moves)}
        for each in remarks.readable(member, record)
    ]
    start = {
        "layout": tree.start.layout(),
        "nodes": node_views(tree),
        "recorded": recorded,
        "mainEnd": tree.main_end,
        "remarks": said,
        "isFlipped": record.source is not None and record.source.white_id == member.id,
    }
    context = {
        "record": record,
        "family": record_family(record),
        "details": tree.details,
        "seats": [
            ("far", "white", record.names[1], tree.details.white_rank),
            ("near", "black", record.names[0], tree.details.black_rank),
        ],
        "illegal": tree.illegal and word_note(tree.illegal, language()),
        "start": msgspec.to_builtins(start),
        "is_player": remarks.is_player(member, record),
        "most_characters": remarks.MOST_CHARACTERS,
        "may_remove": shelf.may_remove(member, record),
        "may_attach": attaching.may_attach(member, record),
        "attached": attaching.attached(record),
    }
    return render(request, f"library/{context['family']}.html", context)


@login_required
def of_game(request: HttpRequest, game_id: int) -> HttpResponse:
    return redirect("library:record", shelf.shelve(game_id))


@login_required
def position(request: HttpRequest, record_id: int) -> HttpResponse:
    try:
        tree = shelf.tree_of(shelf.find(record_id))
        return as_json(open_view(tree, node_in(tree, request.GET)))
    except Refused as refused:
        return refused_json(refused)


@login_required
@require_POST
def add_remark(request: HttpRequest, record_id: int) -> HttpResponse:
    member = viewer(request)
    try:
        new = read_json(request.body, _NewRemark)
        return as_json(_remark(remarks.add(member, record_id, new.node, new.moves, new.text), member))
    except Refused as refused:
        return refused_json(refused)


@login_required
@require_http_methods(["DELETE"])
def remove_remark(request: HttpRequest, record_id: int, remark_id: int) -> HttpResponse:
    remarks.remove(viewer(request), record_id, remark_id)
    return as_json({})


@login_required
@require_POST
def remove(request: HttpRequest, record_id: int) -> HttpResponse:
    shelf.remove(viewer(request), record_id)
    messages.success(request, _("The record has been removed."))
    return redirect("library:search")


def _remark(remark: Remark, reader: Member) -> dict[str, Any]:
    return {
        "id": remark.id,
        "author": remark.author.name,
        "text": remark.text,
        "isOwn": remark.author == reader,
    }
