"""Seeded games in every format, and copies of them with one slip each."""

import random
import re
from functools import cache

from kiin.games.shogi.position import ShogiPosition
from tests.support.shogi_records import GAME, PROBLEM, read, written

_ENDED = (
    "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b",
    "2h3h 8b7b 3h2h 7b8b " * 3,
    "2h3h 8b7b 3h2h 7b8b " * 3 + "7g7f 3c3d",
    "2h3h 8b7b 3h2h 7b8b " * 2 + "2h3h 8b7b 3h2h",
    "7g7f 3c3d 8h2b+ 3a2b " + "2h3h 8b7b 3h2h 7b8b " * 3,
)
_SLIPS = [*"1379１５九二歩角玉成打同+-*(). 　\t\x0b\n", "", "(00)", "\n投了\n", "\n変化：2手\n"]
_GO = "(;SZ[4]PB[山田]PW[佐藤]\n{})".format(
    "\n".join(
        f";{'BW'[at % 2]}[{point}]"
        for at, point in enumerate(["ba", "ca", "ab", "db", "bc", "cc", "cb", "bb", "dd", "ad", "cb"])
    )
)


@cache
def _games():
    chance, lines = random.Random(1), list(_ENDED)
    for _ in range(3):
        position, moves = ShogiPosition.start(), []
        while len(moves) < 60 and (legal := position.legal_moves()):
            # Of several moves, one that takes the last piece moved brings captures, drops and 同.
            taking = [move for move in legal if moves and move[2:4] == moves[-1][2:4]]
            moves.append(chance.choice(taking or legal))
            position = position.play(moves[-1])
        lines.append(" ".join(moves))
    checks = "position sfen 4k4/9/9/9/9/9/9/9/K4R3 b - 1 moves " + "4i5i 5a4a 5i4i 4a5a " * 3
    usi = [checks, *(f"position startpos moves {line}" for line in lines)]
    return [read(GAME), read(PROBLEM), *(read(line, "usi") for line in usi)]


def damaged_texts(kind, copies):
    """Each game whole, and then its copies."""
    chance = random.Random(kind)
    for text in [_GO] if kind == "sgf" else [written(game, kind) for game in _games()]:
        yield text
        for _ in range(copies):
            yield chance.choice((_cut, _mistyped, _misplaced, _wrong_square, _wrong_square))(text, chance)


def _cut(text, chance):
    return text[: chance.randrange(len(text))]


def _mistyped(text, chance):
    at = chance.randrange(len(text))
    return text[:at] + chance.choice(_SLIPS) + text[at + chance.randint(0, 1) :]


def _misplaced(text, chance):
    rows = text.split("\n")
    rows.insert(chance.randrange(len(rows)), rows.pop(chance.randrange(len(rows))))
    return "\n".join(rows)


def _wrong_square(text, chance):
    signs = "abcde" if text.startswith("(;") else "123456789" if text.isascii() else "１２３４５６７８９"
    at = chance.choice([found.start() for found in re.finditer(f"[{signs}]", text)] or [0])
    return text[:at] + chance.choice(signs) + text[at + 1 :]
