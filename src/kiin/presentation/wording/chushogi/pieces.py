"""Each piece's name, reading, moves and promotion."""

from typing import NamedTuple

from kiin.games.chushogi.pieces import GAITS, PROMOTED_AS, Gait
from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.wording.terms import DOMAIN
from kiin.records.chushogi.names import FULL_NAMES, SHORT_NAMES


class PieceGuide(NamedTuple):
    """`spoken` is the reading in kana, or in English the piece's name with it."""

    face: str
    name: str
    spoken: str
    moves: str
    promotion: str
    gait: Gait


_KING_STEP = phrase("One square in any direction. A side loses when it has neither king nor prince.")
_PIECES = {
    "P": ("ふひょう", "Pawn (fuhyō)", phrase("One square forward.")),
    "I": ("ちゅうにん", "Go-between (chūnin)", phrase("One square forward or back.")),
    "L": ("きょうしゃ", "Lance (kyōsha)", phrase("Slides forward.")),
    "A": ("へんしゃ", "Reverse chariot (hensha)", phrase("Slides forward or back.")),
    "F": ("もうひょう", "Leopard (mōhyō)", phrase("One square, but not sideways.")),
    "C": ("どうしょう", "Copper (dōshō)", phrase("One square forward, diagonally forward or back.")),
    "S": ("ぎんしょう", "Silver (ginshō)", phrase("One square forward or diagonally.")),
    "G": ("きんしょう", "Gold (kinshō)", phrase("One square, but not diagonally back.")),
    "E": ("すいぞう", "Elephant (suizō)", phrase("One square, but not straight back.")),
    "T": ("もうこ", "Tiger (mōko)", phrase("One square, but not straight forward.")),
    "O": ("きりん", "Kirin", phrase("One square diagonally, or a jump of two along a rank or file.")),
    "X": ("ほうおう", "Phoenix (hōō)", phrase("One square along a rank or file, or a diagonal jump of two.")),
    "M": ("おうぎょう", "Side mover (ōgyō)", phrase("Slides sideways, or steps forward or back.")),
    "V": ("しゅぎょう", "Vertical mover (shugyō)", phrase("Slides forward or back, or steps sideways.")),
    "B": ("かくぎょう", "Bishop (kakugyō)", phrase("Slides diagonally.")),
    "R": ("ひしゃ", "Rook (hisha)", phrase("Slides along a rank or file.")),
    "H": ("りゅうめ", "Horse (ryūme)", phrase("Slides diagonally, or steps along a rank or file.")),
    "D": ("りゅうおう", "Dragon (ryūō)", phrase("Slides along a rank or file, or steps diagonally.")),
    "Q": ("ほんおう", "Free king (hon'ō)", phrase("Slides in all eight directions.")),
    "K": ("ぎょくしょう", "King (gyokushō)", _KING_STEP),
    "N": (
        "しし",
        "Lion (shishi)",
        phrase("Jumps anywhere within two squares, or steps twice, taking on each."),
    ),
    "+L": ("はくく", "White horse (hakuku)", phrase("Slides forward, back or diagonally forward.")),
    "+A": ("けいげい", "Whale (keigei)", phrase("Slides forward, back or diagonally back.")),
    "+E": ("たいし", "Prince (taishi)", _KING_STEP),
    "+T": ("ひろく", "Stag (hiroku)", phrase("Slides forward or back, or steps in any direction.")),
    "+M": ("ほんちょ", "Boar (honcho)", phrase("Slides sideways or diagonally.")),
    "+V": ("ひぎゅう", "Ox (higyū)", phrase("Slides forward, back or diagonally.")),
    "+H": (
        "かくおう",
        "Falcon (kakuō)",
        phrase("Steps twice or jumps two straight ahead, and slides other ways."),
    ),
    "+D": (
        "ひじゅう",
        "Eagle (hijū)",
        phrase("Steps twice or jumps two diagonally ahead, and slides other ways."),
    ),
}


def piece_guides(language: Language) -> dict[str, PieceGuide]:
    return {kind: _guide(kind, language) for kind in GAITS}


def _guide(kind: str, language: Language) -> PieceGuide:
    moves = translate(DOMAIN, language, _PIECES[PROMOTED_AS.get(kind, kind)][2])
    if kind.startswith("+"):
        wording, other = phrase("Promoted from: {piece}"), kind[1:]
    elif f"+{kind}" in GAITS:
        wording, other = phrase("Promotes to: {piece}"), f"+{kind}"
    else:
        wording, other = phrase("Does not promote"), kind
    named = FULL_NAMES[other] + _spoken(other, language)
    promotion = translate(DOMAIN, language, wording).format(piece=named)
    return PieceGuide(
        SHORT_NAMES[kind], FULL_NAMES[kind], _spoken(kind, language), moves, promotion, GAITS[kind]
    )


def _spoken(kind: str, language: Language) -> str:
    kana, english, _ = _PIECES[PROMOTED_AS.get(kind, kind)]
    return f"（{kana}）" if language == "ja" else f" {english}"
