"""From the name of a rule set to what the moves alone decide under it."""

from collections.abc import Callable

from kiin.catalogue import POSTAL_BOOK, SHOGI
from kiin.games.protocol import Position
from kiin.referee.state import Outcome
from kiin.rulebooks.shogi.book import verdict

Verdict = Callable[[Position], Outcome | None]

# Each game's first is its default.
RULE_SETS: dict[str, dict[str, Verdict]] = {SHOGI: {"standard": verdict, "postal": POSTAL_BOOK.verdict}}
