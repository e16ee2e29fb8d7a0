"""From the name of a rule set to what the moves alone decide under it."""

from collections.abc import Callable

from kiin.catalogue import POSTAL_BOOK, SHOGI
from kiin.games.protocol import Position
from kiin.games.shogi.perft import perft
from kiin.games.shogi.position import ShogiPosition
from kiin.games.shogi.start import START_SFEN
from kiin.referee.state import Outcome
from kiin.rulebooks.shogi.book import verdict

Verdict = Callable[[Position], Outcome | None]

# Each game's first is its default.
RULE_SETS: dict[str, dict[str, Verdict]] = {SHOGI: {"standard": verdict, "postal": POSTAL_BOOK.verdict}}


def _count_shogi_lines(sfen: str | None, depth: int) -> int:
    return perft(ShogiPosition.composed(START_SFEN if sfen is None else sfen), depth)


# From a position, or None for the usual first one, and a depth. They raise ImpossiblePosition.
LINE_COUNTERS: dict[str, Callable[[str | None, int], int]] = {SHOGI: _count_shogi_lines}
