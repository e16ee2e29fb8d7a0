"""How each family of games words its terms."""

from collections.abc import Callable
from typing import NamedTuple

from kiin.catalogue import CHUSHOGI, GO, SHOGI, game_kind
from kiin.games.protocol import BLACK, WHITE, Side

# The package loads this module before it has its books, so `rules_name` is looked up on call.
from kiin.presentation import wording
from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.wording.chushogi import names as chushogi
from kiin.presentation.wording.terms import DOMAIN, handicap_name, listed, seat_name, side_name
from kiin.records.shogi.names import HANDICAP_NAMES
from kiin.referee.terms import Terms
from kiin.rulebooks.shogi_common import has_handicap

GAME_NAMES = {GO: phrase("Go"), SHOGI: phrase("Shogi"), CHUSHOGI: chushogi.GAME}


class Family(NamedTuple):
    """`draw` is how the sides are drawn, and `marks` stand before each side's moves."""

    kind: Callable[[Terms, Language], str]
    handicap: Callable[[Terms, Language], str]
    side: Callable[[Terms, str, Language], str]
    draw: str
    marks: dict[Side, str]
    example_moves: dict[Side, str]


def family_of(terms: Terms) -> Family:
    return _FAMILIES[game_kind(terms.game).family]


def game_name(game: str, language: Language) -> str:
    return translate(DOMAIN, language, GAME_NAMES[game])


def board_name(size: int, language: Language) -> str:
    return translate(DOMAIN, language, phrase("{size}×{size}")).format(size=size)


def shogi_handicap_name(handicap: str, language: Language) -> str:
    """The names that programs use are the English ones."""
    return HANDICAP_NAMES[handicap] if language == "ja" else handicap.replace("-", " ").capitalize()


def _go_kind(terms: Terms, language: Language) -> str:
    kind = translate(DOMAIN, language, phrase("Rated game") if terms.rated else phrase("Free game"))
    return listed([kind, board_name(int(terms.setup["size"]), language)], language)


def _go_handicap(terms: Terms, language: Language) -> str:
    return handicap_name(int(terms.setup["stones"]), float(terms.setup["komi"]), language)


def _shogi_kind(terms: Terms, language: Language) -> str:
    league_game = translate(DOMAIN, language, phrase("League game"))
    kind = wording.rules_name(terms.book, language) if terms.ends_at is None else league_game
    return listed([game_name(terms.game, language), kind], language)


def _shogi_handicap(terms: Terms, language: Language) -> str:
    if "sfen" in terms.setup:
        return translate(DOMAIN, language, phrase("From a set position"))
    return shogi_handicap_name(str(terms.setup["handicap"]), language)


def _chushogi_kind(terms: Terms, language: Language) -> str:
    return listed([game_name(terms.game, language), wording.rules_name(terms.book, language)], language)


def _chushogi_handicap(terms: Terms, language: Language) -> str:
    return chushogi.handicap_name(str(terms.setup["handicap"]), language)


def _shogi_side(terms: Terms, side: str, language: Language) -> str:
    return seat_name(side, language, has_handicap=has_handicap(terms))


_FAMILIES = {
    GO: Family(
        _go_kind,
        _go_handicap,
        lambda _, side, language: side_name(side, language),
        phrase("nigiri"),
        {BLACK: "●", WHITE: "○"},
        {BLACK: "C3", WHITE: "D4"},
    ),
    SHOGI: Family(
        _shogi_kind,
        _shogi_handicap,
        _shogi_side,
        phrase("furigoma"),
        {BLACK: "▲", WHITE: "△"},
        {BLACK: "７六歩", WHITE: "３四歩"},
    ),
    CHUSHOGI: Family(
        _chushogi_kind,
        _chushogi_handicap,
        _shogi_side,
        phrase("furigoma"),
        {BLACK: "▲", WHITE: "△"},
        {BLACK: "７八歩", WHITE: "６五歩"},
    ),
}
