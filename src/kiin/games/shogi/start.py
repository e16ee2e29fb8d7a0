"""First positions: the even game, the usual handicaps, and what makes another one impossible."""

import re
from collections import Counter
from functools import cache
from typing import Final

from kiin.games.protocol import BLACK, SIDES, WHITE, ImpossiblePosition
from kiin.games.shogi.pieces import (
    FULL_SET,
    base_kind,
    is_dead,
    owned_by,
    owner,
    parse_board,
    parse_hands,
    write_sfen,
)

EVEN: Final = "even"
START_SFEN: Final = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"

# The squares whose pieces White (上手) leaves in the box. White then moves first.
HANDICAPS: Final = {
    EVEN: "",
    "lance": "1a",
    "right-lance": "9a",
    "bishop": "2b",
    "rook": "8b",
    "rook-lance": "8b 1a",
    "two-piece": "8b 2b",
    "three-piece": "8b 2b 1a",
    "four-piece": "8b 2b 1a 9a",
    "five-piece": "8b 2b 1a 9a 8a",
    "left-five-piece": "8b 2b 1a 9a 2a",
    "six-piece": "8b 2b 1a 9a 2a 8a",
    "left-seven-piece": "8b 2b 1a 9a 2a 8a 3a",
    "right-seven-piece": "8b 2b 1a 9a 2a 8a 7a",
    "eight-piece": "8b 2b 1a 9a 2a 8a 3a 7a",
    "ten-piece": "8b 2b 1a 9a 2a 8a 3a 7a 4a 6a",
}

_ROW = r"(?:\+[RBSNLPrbsnlp]|[KRBGSNLPkrbgsnlp1-9]){1,9}"
_SFEN = re.compile(
    rf"({_ROW}(?:/{_ROW}){{8}}) ([bw]) (-|(?:(?:[1-9][0-9]?)?[RBGSNLPrbgsnlp]){{1,38}})(?: ([0-9]{{1,4}}))?"
)


def handicap_pieces(name: str) -> dict[str, str]:
    boxed = HANDICAPS[name].split()
    pieces = parse_board(START_SFEN.split()[0])
    return {square: piece for square, piece in pieces.items() if square not in boxed}


@cache
def handicap_sfen(name: str) -> str:
    return write_sfen(handicap_pieces(name), {}, BLACK if name == EVEN else WHITE)


def handicap_of(sfen: str) -> str | None:
    """The name of the handicap, or EVEN, that starts from this position."""
    return _handicaps_by_sfen().get(sfen)


@cache
def _handicaps_by_sfen() -> dict[str, str]:
    return {handicap_sfen(name): name for name in HANDICAPS}


def standard_sfen(text: str) -> str:
    """The one spelling of a position that a set of pieces can show. Raises ImpossiblePosition."""
    found = _SFEN.fullmatch(" ".join(text.split()))
    if found is None or any(_width(row) != 9 for row in found[1].split("/")):
        raise ImpossiblePosition("not_sfen")
    pieces, hands = parse_board(found[1]), parse_hands(found[3])
    every = hands + Counter(pieces.values())
    for kind, count in Counter(map(base_kind, every.elements())).items():
        if count > FULL_SET[kind]:
            raise ImpossiblePosition("too_many_pieces", piece=kind, count=count, most=FULL_SET[kind])
    for side in SIDES:
        if every[owned_by(side, "K")] > 1:
            raise ImpossiblePosition("two_kings", side=side)
    return write_sfen(pieces, hands, BLACK if found[2] == "b" else WHITE, max(1, int(found[4] or 1)))


def check_pieces_for_play(pieces: dict[str, str]) -> None:
    """A composed problem may break these rules, and a game may not. Raises ImpossiblePosition."""
    for side in SIDES:
        if owned_by(side, "K") not in pieces.values():
            raise ImpossiblePosition("no_king", side=side)
    pawn_files = set()
    for square, piece in pieces.items():
        if is_dead(piece, square):
            raise ImpossiblePosition("dead_piece_at_start", piece=piece, square=square)
        if piece.upper() == "P":
            if (piece, square[0]) in pawn_files:
                raise ImpossiblePosition("two_pawns_at_start", side=owner(piece), file=square[0])
            pawn_files.add((piece, square[0]))


def _width(row: str) -> int:
    return sum(int(cell) if cell.isdigit() else cell != "+" for cell in row)
