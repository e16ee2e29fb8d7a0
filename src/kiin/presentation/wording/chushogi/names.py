"""Names for chu shogi, its rule sets and its handicaps."""

from kiin.games.chushogi.start import HANDICAPS
from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.wording.terms import DOMAIN
from kiin.rulebooks.chushogi import clauses

GAME = phrase("Chu shogi")
RULES = {clauses.FEDERATION: phrase("Federation rules"), clauses.LISHOGI: phrase("Lishogi rules")}

_IN_ENGLISH = (
    *("Even", "Small piece", "Side mover", "Vertical mover", "Two kings", "Two lions", "Two lions and rook"),
    *("Three lions", "Three lions and free king", "Three lions, free king and dragon"),
)


def rules_name(book: str, language: Language) -> str:
    return translate(DOMAIN, language, RULES[book])


def handicap_name(handicap: str, language: Language) -> str:
    return handicap if language == "ja" else f"{_IN_ENGLISH[HANDICAPS.index(handicap)]} ({handicap})"
