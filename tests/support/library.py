"""Made-up records, and a member who sends them as the upload page does."""

import io
import json
import random
import re
import zipfile

from kiin.games.go.position import PASS, GoPosition

PIECE = 512 << 10


def random_moves(seed, count):
    chance, position, moves = random.Random(seed), GoPosition.start(), []
    for _ in range(count):
        moves.append(chance.choice([move for move in position.legal_moves() if move != PASS]))
        position = position.play(moves[-1])
    return moves


def sgf(moves, turn=lambda column, row: (column, row), **properties):
    grid, letters = GoPosition.start().grid, "abcdefghijklmnopqrs"
    points = (turn(*divmod(grid.points[move], grid.stride)[::-1]) for move in moves)
    nodes = "".join(f";{'BW'[ply % 2]}[{letters[x]}{letters[y]}]" for ply, (x, y) in enumerate(points))
    root = "".join(f"{name}[{value}]" for name, value in properties.items())
    return f"(;GM[1]SZ[19]{root}{nodes})\n"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def call(visitor, method, path, **options):
    if not any("csrf" in name for name in visitor.http.cookies):
        visitor.get("/")
    [token] = (value for name, value in visitor.http.cookies.items() if "csrf" in name)
    headers = {"X-CSRFToken": token}
    return visitor.http.request(method, f"/library/{path}", headers=headers, timeout=120, **options)


def upload(visitor, files, rules=""):
    """Answers the rows of each part of the report."""
    files = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    whole = b"".join(files.values())
    for offset in range(0, len(whole) or 1, PIECE):
        piece = {"piece": ("blob", whole[offset : offset + PIECE])}
        call(visitor, "POST", f"upload/1/{offset}", files=piece).raise_for_status()
    manifest = {"files": [(name, len(data)) for name, data in files.items()], "rules": rules}
    reports = [*map(json.loads, call(visitor, "POST", "upload/1", json=manifest).text.splitlines())]
    assert reports[-1].get("done") == len(files), reports[-1]
    kinds = ("added", "known", "refused", "partial", "noted")
    return {kind: dict(row for report in reports for row in report[kind]) for kind in kinds}


def found(visitor, **query):
    """The ids on the first page of a search."""
    page = visitor.get("/library", **query).raise_for_status().text
    return {int(each) for each in re.findall(r'class="game-row" href="/library/(\d+)', page)}


def card_of(visitor, game_id):
    return int(visitor.get(f"/library/games/{game_id}").raise_for_status().url.path.rpartition("/")[2])
