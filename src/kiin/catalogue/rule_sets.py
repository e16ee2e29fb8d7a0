"""From the name of a rule set to what the moves alone decide under it."""

from collections.abc import Callable
from typing import cast

from kiin.catalogue import CHUSHOGI, GAMES, PRINTED, SHOGI
from kiin.games.chushogi import perft as chushogi_perft
from kiin.games.chushogi import start as chushogi_start
from kiin.games.chushogi.position import ChuPosition
from kiin.games.protocol import Position
from kiin.games.shogi.perft import perft
from kiin.games.shogi.position import ShogiPosition
from kiin.games.shogi.start import START_SFEN
from kiin.referee.state import Outcome
from kiin.rulebooks.chushogi import book as chushogi
from kiin.rulebooks.chushogi.clauses import FEDERATION
from kiin.rulebooks.chushogi.rules import Rules
from kiin.rulebooks.shogi.book import verdict
from kiin.rulebooks.shogi_common import ShogiBook

Verdict = Callable[[Position], Outcome | None]

# Each game's first is its default.
RULE_SETS: dict[str, dict[str, Verdict]] = {
    SHOGI: {name: cast(ShogiBook, PRINTED[name]).verdict for name in GAMES[SHOGI].books},
    CHUSHOGI: {name: rules.verdict for name, rules in chushogi.RULES.items()},
}
# These give no verdict on a position that has no facts.
BY_FACTS_ALONE: tuple[Verdict, ...] = (verdict,)


def chushogi_rules(name: str | None) -> Rules:
    """Another game's rules leave the default in force."""
    return chushogi.RULES.get(name or "", chushogi.RULES[FEDERATION])


def _count_shogi_lines(sfen: str | None, depth: int, rules: str | None) -> int:
    return perft(ShogiPosition.composed(START_SFEN if sfen is None else sfen), depth)


def _count_chushogi_lines(sfen: str | None, depth: int, rules: str | None) -> int:
    chosen = chushogi_rules(rules)
    start = ChuPosition.composed(chushogi_start.START_SFEN if sfen is None else sfen, chosen.counterstrike)
    return chushogi_perft.perft(start, depth, chosen.verdict)


# From a position, or None for the usual first one, a depth and a rule set. They raise ImpossiblePosition.
LINE_COUNTERS: dict[str, Callable[[str | None, int, str | None], int]] = {
    SHOGI: _count_shogi_lines,
    CHUSHOGI: _count_chushogi_lines,
}
