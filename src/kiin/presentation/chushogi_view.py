"""What a page shows of a chu shogi position beyond its pieces."""

from typing import Any, cast

from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.set_up import SetUp
from kiin.games.chushogi.squares import NAMES
from kiin.games.protocol import Position
from kiin.presentation.language import LANGUAGES
from kiin.presentation.wording import sentence
from kiin.referee.state import GameState
from kiin.rulebooks.chushogi.book import ChuShogi
from kiin.rulings import Ruling


def warning(state: GameState, position: Position) -> Ruling | None:
    """What the players should know before the next move."""
    if not isinstance(position, ChuPosition):
        return None
    return cast(ChuShogi, state.book).warning(state.terms, position)


def details(state: GameState, position: ChuPosition) -> dict[str, Any]:
    """One view goes to every reader, so it has the warning in each language."""
    check, warned = position.check, warning(state, position)
    return {
        "number": position.number - 1,
        "check": None if check is None else NAMES[check],
        "barred": position.barred_moves(),
        "warning": warned and {language: sentence(warned, language) for language in LANGUAGES},
        "setUp": {"stage": position.stage, "left": position.moves_left}
        if isinstance(position, SetUp)
        else None,
    }
