"""Names for chu shogi and its handicaps."""

from kiin.games.chushogi.start import HANDICAPS
from kiin.presentation.language import Language, phrase

GAME = phrase("Chu shogi")

_IN_ENGLISH = (
    *("Even", "Small piece", "Side mover", "Vertical mover", "Two kings", "Two lions", "Two lions and rook"),
    *("Three lions", "Three lions and free king", "Three lions, free king and dragon"),
)


def handicap_name(handicap: str, language: Language) -> str:
    return handicap if language == "ja" else f"{_IN_ENGLISH[HANDICAPS.index(handicap)]} ({handicap})"
