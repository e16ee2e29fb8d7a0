"""The pieces and how they move. On a board each is one byte: its kind's number and its side's bit."""

from typing import Final, NamedTuple

from kiin.games.chushogi.squares import AROUND, SIZE, WITHIN_TWO, Offset, along
from kiin.games.protocol import BLACK, WHITE, Side

Offsets = tuple[Offset, ...]

_FORWARD: Offsets = ((-1, 0),)
_BACK: Offsets = ((1, 0),)
_SIDEWAYS: Offsets = ((0, -1), (0, 1))
_FRONT_CORNERS: Offsets = ((-1, -1), (-1, 1))
_BACK_CORNERS: Offsets = ((1, -1), (1, 1))
_FILE = _FORWARD + _BACK
_CROSS = _FILE + _SIDEWAYS
_CORNERS = _FRONT_CORNERS + _BACK_CORNERS


class Gait(NamedTuple):
    """A piece `leaps` to a square whatever lies between. Its `lion_lines` are where it may step twice."""

    leaps: Offsets = ()
    slides: Offsets = ()
    lion_lines: Offsets = ()

    def turned(self) -> "Gait":
        return Gait(*(tuple((-down, -right) for down, right in offsets) for offsets in self))


def _with_twice(near: Offsets, far: Offsets) -> Offsets:
    return near + tuple((2 * down, 2 * right) for down, right in far)


_UNPROMOTED = {
    "P": Gait(_FORWARD),
    "I": Gait(_FILE),
    "L": Gait(slides=_FORWARD),
    "A": Gait(slides=_FILE),
    "F": Gait(_FILE + _CORNERS),
    "C": Gait(_FILE + _FRONT_CORNERS),
    "S": Gait(_FORWARD + _CORNERS),
    "G": Gait(_CROSS + _FRONT_CORNERS),
    "E": Gait(_FORWARD + _SIDEWAYS + _CORNERS),
    "T": Gait(_BACK + _SIDEWAYS + _CORNERS),
    "O": Gait(_with_twice(_CORNERS, _CROSS)),
    "X": Gait(_with_twice(_CROSS, _CORNERS)),
    "M": Gait(_FILE, _SIDEWAYS),
    "V": Gait(_SIDEWAYS, _FILE),
    "B": Gait(slides=_CORNERS),
    "R": Gait(slides=_CROSS),
    "H": Gait(_CROSS, _CORNERS),
    "D": Gait(_CORNERS, _CROSS),
    "Q": Gait(slides=AROUND),
    "K": Gait(AROUND),
    "N": Gait(WITHIN_TWO, lion_lines=AROUND),
}
# The promoted pieces that move, and are named, as another piece is at the start.
PROMOTED_AS: Final = dict(
    zip(("+P", "+I", "+F", "+C", "+S", "+G", "+O", "+X", "+B", "+R"), "GEBMVRNQHD", strict=True)
)

# As Black's pieces move, by their letters in SFEN.
GAITS: Final = {
    **_UNPROMOTED,
    **{kind: _UNPROMOTED[like] for kind, like in PROMOTED_AS.items()},
    "+L": Gait(slides=_FILE + _FRONT_CORNERS),
    "+A": Gait(slides=_FILE + _BACK_CORNERS),
    "+E": Gait(AROUND),
    "+T": Gait(_SIDEWAYS + _CORNERS, _FILE),
    "+M": Gait(slides=_SIDEWAYS + _CORNERS),
    "+V": Gait(slides=_FILE + _CORNERS),
    "+H": Gait(_with_twice(_FORWARD, _FORWARD), _BACK + _SIDEWAYS + _CORNERS, _FORWARD),
    "+D": Gait(_with_twice(_FRONT_CORNERS, _FRONT_CORNERS), _CROSS + _BACK_CORNERS, _FRONT_CORNERS),
}

BITS: Final[dict[Side, int]] = {BLACK: 64, WHITE: 128}
BOTH_BITS: Final = BITS[BLACK] | BITS[WHITE]
CODES: Final = {
    **{kind: BITS[BLACK] | number for number, kind in enumerate(GAITS)},
    **{kind.lower(): BITS[WHITE] | number for number, kind in enumerate(GAITS)},
}
LETTERS: Final = {0: "", **{code: letter for letter, code in CODES.items()}}
GAIT_OF: Final = {
    code: GAITS[letter] if letter.isupper() else GAITS[letter.upper()].turned()
    for letter, code in CODES.items()
}
PROMOTIONS: Final = {code: CODES[f"+{letter}"] for letter, code in CODES.items() if f"+{letter}" in CODES}

# For each piece, the offsets that it reaches, and whether the way there must be clear.
REACH: Final = {
    code: {each: True for line in gait.slides for each in along(line)} | dict.fromkeys(gait.leaps, False)
    for code, gait in GAIT_OF.items()
}


def of_both_sides(*kinds: str) -> frozenset[int]:
    return frozenset(CODES[letter] for kind in kinds for letter in (kind, kind.lower()))


LIONS: Final = of_both_sides("N", "+O")
ROYALS: Final = of_both_sides("K", "+E")
FOOT_SOLDIERS: Final = of_both_sides("P", "I")
FORWARD_ONLY: Final = of_both_sides("P", "L")

# By a side's bit.
ZONES: Final = {BITS[BLACK]: range(4 * SIZE), BITS[WHITE]: range(8 * SIZE, SIZE * SIZE)}
_LAST_RANKS = {BITS[BLACK]: range(SIZE), BITS[WHITE]: range(11 * SIZE, SIZE * SIZE)}


def is_dead(piece: int, square: int) -> bool:
    """Whether the piece could never move from there."""
    return piece in FORWARD_ONLY and square in _LAST_RANKS[piece & BOTH_BITS]


def may_promote(piece: int, origin: int, target: int, is_capture: bool) -> bool:
    if piece not in PROMOTIONS:
        return False
    zone = ZONES[piece & BOTH_BITS]
    if origin in zone:
        return is_capture or is_dead(piece, target)
    return target in zone
