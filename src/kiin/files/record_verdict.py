"""Who won a recorded game, where its moves alone decide it."""

from msgspec.structs import replace

from kiin.catalogue.rule_sets import BY_FACTS_ALONE, RULE_SETS
from kiin.records.protocol import Fault, Replay


def judged(game: Replay, rules: str | None) -> Replay:
    """By the first verdict along the main line. Another game's rules leave this one's default in force."""
    rule_sets = RULE_SETS.get(game.game)
    if not rule_sets:
        return game
    verdict = rule_sets.get(rules or "") or next(iter(rule_sets.values()))
    only_last = game.is_quiet and verdict in BY_FACTS_ALONE
    for moves, position in [(game.moves, game.position)] if only_last else enumerate(game.positions):
        if outcome := verdict(position):
            notes = (Fault("played_on", None, {"number": moves}),) if moves < game.moves else ()
            return replace(game, winner=outcome.winner, verdict=outcome.ruling, notes=(*game.notes, *notes))
    return game
