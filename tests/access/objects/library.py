"""Records, uploaded by the player."""

from functools import cache
from types import SimpleNamespace

from kiin.files.record_tree import read_upload
from kiin.services.library import attaching, remarks, shelf, uploads
from kiin.services.store import writer
from tests.access.objects.games import finished_game
from tests.access.objects.people import persona, unused_name
from tests.access.objects.ratings import go_result, new_go_result


def _sgf():
    return f"(;GM[1]SZ[9]PB[{unused_name()}];B[ee])".encode()


def _shelved(name, data):
    [game], player = read_upload(name, data), persona("player")
    return writer.run(lambda: shelf.add(player, game, ""))[0].id


def upload():
    return _shelved("game.sgf", _sgf())


def shogi_upload():
    return _shelved("game.kifu", f"先手：{unused_name()}\n▲７六歩\n".encode())


def attached():
    attaching.attach(persona("go_officer"), record_id := upload(), "result", new_go_result())
    return record_id


def attached_result():
    attaching.attach(persona("go_officer"), upload(), "result", go_result())
    return go_result()


def staged():
    uploads.take_piece(persona("player"), 2, 0, data := _sgf())
    return SimpleNamespace(batch=2, files=[["game.sgf", len(data)]])


@cache
def card():
    return shelf.shelve(finished_game())


def remark():
    return remarks.add(persona("player"), card(), 1, [], "架空").id
