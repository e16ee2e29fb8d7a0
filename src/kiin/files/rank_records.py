"""Whether a submitted record bears out its game (Article 4 of the rank rules)."""

from collections.abc import Iterable
from itertools import islice
from typing import cast

from kiin.catalogue import CHUSHOGI
from kiin.files.record_verdict import judged
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.start import ODDS
from kiin.records.protocol import Fault, Replay
from kiin.rulebooks.chushogi_ranks.history import Played


def only_game(games: Iterable[Replay | Fault]) -> Replay | Fault:
    """A file's one game of chu shogi, or why it has none."""
    first, *others = islice(games, 2)
    if isinstance(first, Fault):
        return first
    if others:
        return Fault("record_not_one_game")
    return first if first.game == CHUSHOGI else Fault("record_not_chushogi")


def fault_in(replay: Replay, game: Played) -> Fault | None:
    if replay.illegal:
        return replay.illegal
    if not replay.moves:
        return Fault("record_has_no_moves")
    if not _starts_from(game.handicap, cast(ChuPosition, replay.positions[0])):
        return Fault("record_other_handicap")
    winner = judged(replay, None).winner
    if winner and winner != game.winner:
        return Fault("record_other_winner")
    return None


def _starts_from(handicap: str, start: ChuPosition) -> bool:
    """By the pieces alone, as White may have rearranged them."""
    odds = ODDS[handicap]
    choices = [odds._replace(holes=(square,)) for square in odds.one_of] or [odds]
    return any(sorted(each.board()) == sorted(start.board) for each in choices)
