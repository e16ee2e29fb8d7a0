"""A figure in characters.

The usual ●, ○, ▲ and ┼ are of ambiguous width: a phone takes them from its Latin font, which bends the
columns. Every character on the board here is one that only a Japanese font has. Fonts that narrow even
full-width letters, such as IPA P Gothic, still bend them.
"""

from kiin.games.protocol import BLACK, SIDES, WHITE, Side, opponent
from kiin.presentation.diagrams.figure import Figure, Piece, Place
from kiin.presentation.language import Language, phrase, translate
from kiin.referee.state import PLAYING, GameState

_WIDE = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}
_BLANK, _EMPTY, _STAR, _FAR = "　", "・", "＋", "ｖ"
_NEAR_PROMOTED, _FAR_PROMOTED = "＋", "＊"
_STONES: dict[Side, str] = {BLACK: "黒", WHITE: "〇"}
_DEAD_STONES: dict[Side, str] = {BLACK: "ｘ", WHITE: "ｏ"}
_PASS = "pass"


def diagram(figure: Figure, state: GameState, language: Language) -> str:
    words = _Words(figure, state, language)
    lines = [words.held(opponent(figure.near)), *_board(figure), words.held(figure.near)]
    text = "\n".join([*filter(None, lines), *words.key(), words.caption()])
    return text.translate(_WIDE) if language == "ja" else text


def summary(figure: Figure, state: GameState, language: Language) -> str:
    words = _Words(figure, state, language)
    parts = [words.say(phrase("The board")), words.caption(), *filter(None, map(words.held, SIDES))]
    if state.phase == PLAYING:
        parts.append(words.say(phrase("{side} to move"), state.position.turn))
    stop = "。" if language == "ja" else ". "
    return (stop.join(parts) + stop).rstrip()


def _board(figure: Figure) -> list[str]:
    """Row numbers go on the right, where their length moves nothing."""
    cell, width = (_square, 2) if figure.has_squares else (_crossing, 1)
    # Tens stand above their units, or 12, 11 and 10 would run together.
    figures = zip(
        *(column.rjust(max(map(len, figure.columns)), _BLANK) for column in figure.columns), strict=True
    )
    head = ["".join(each.rjust(width, _BLANK) for each in line).rstrip() for line in figures]
    rows = [
        "".join(cell(figure, (x, y)) for x in range(len(figure.columns))) + _edge(figure) + row
        for y, row in enumerate(figure.rows)
    ]
    return [line.translate(_WIDE) for line in (*head, *rows)]


def _edge(figure: Figure) -> str:
    """Without it, a rank's kanji would read as part of the last piece."""
    return "｜" if figure.has_squares else ""


def _square(figure: Figure, place: Place) -> str:
    piece = figure.pieces.get(place)
    if piece is None:
        return _BLANK + _EMPTY
    if piece.is_promoted and figure.marks_promotion:
        return (_NEAR_PROMOTED if piece.side == figure.near else _FAR_PROMOTED) + piece.face
    return (_BLANK if piece.side == figure.near else _FAR) + piece.face


def _crossing(figure: Figure, place: Place) -> str:
    stone = figure.pieces.get(place)
    if stone is None:
        return _STAR if place in figure.stars else _EMPTY
    return (_DEAD_STONES if stone.is_dead else _STONES)[stone.side]


class _Words:
    """The lines around the board."""

    def __init__(self, figure: Figure, state: GameState, language: Language) -> None:
        self._figure = figure
        self._state = state
        self._language = language

    def say(self, english: str, side: Side = BLACK, /, **blanks: object) -> str:
        # Imported here, as it brings every book's wording, which a record's diagram does not need.
        from kiin.presentation.wording.families import family_of

        terms = self._state.terms
        name = family_of(terms).side(terms, side, self._language)
        return translate("diagrams", self._language, english).format(side=name, **blanks)

    def held(self, side: Side) -> str:
        if not self._figure.has_hands:
            return ""
        held = self._figure.held[side]
        if not self._figure.has_squares:
            return self.say(phrase("{side}'s prisoners: {count}"), side, count=sum(held.values()))
        pieces = "".join(_counted(piece, count) for piece, count in held.items())
        return self.say(phrase("{side}'s hand: {pieces}"), side, pieces=pieces or self.say(phrase("nothing")))

    def key(self) -> list[str]:
        figure = self._figure
        if figure.has_squares:
            lines = [self.say(phrase("{mark} marks {side}'s pieces"), opponent(figure.near), mark=_FAR)]
            promoted = {each.side for each in figure.pieces.values() if each.is_promoted}
            for side, mark in ((opponent(figure.near), _FAR_PROMOTED), (figure.near, _NEAR_PROMOTED)):
                if figure.marks_promotion and side in promoted:
                    lines.append(self.say(phrase("{mark} marks {side}'s promoted pieces"), side, mark=mark))
            return lines
        lines = [self.say(phrase("{black} is a black stone, {white} a white one"), **_marks(_STONES))]
        if any(stone.is_dead for stone in figure.pieces.values()):
            dead = phrase("{black} is a dead black stone, {white} a dead white one")
            lines.append(self.say(dead, **_marks(_DEAD_STONES)))
        return lines

    def caption(self) -> str:
        moves, move = self._state.moves, self._figure.last_move
        if not moves:
            return self.say(phrase("Before the first move"))
        written = self.say(phrase("pass")) if move == _PASS else move
        return self.say(phrase("Move {ply}: {side} {move}"), moves[-1].side, ply=len(moves), move=written)


def _marks(stones: dict[Side, str]) -> dict[str, str]:
    return {"black": stones[BLACK], "white": stones[WHITE]}


def _counted(piece: Piece, count: int) -> str:
    return piece.face + (str(count) if count > 1 else "")
