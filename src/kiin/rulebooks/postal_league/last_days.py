"""The last day on which a player can move and not be flagged for silence (Article 17.1, read as L17)."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count

from kiin.rulebooks.postal_league import silence
from kiin.rulebooks.postal_league.edition import Edition
from kiin.rulebooks.postal_league.silence import Pause, Turn


def for_one(edition: Edition, turn: Turn, pauses: Sequence[Pause]) -> date:
    return _day_before("silent_to_one", edition, [turn], pauses)


def for_all(edition: Edition, turns: Sequence[Turn], pauses: Sequence[Pause]) -> date | None:
    """For a move in any game. None unless two or more opponents wait."""
    if sum(turn.ended is None for turn in turns) < 2:
        return None
    return _day_before("silent_to_all", edition, turns, pauses)


def _day_before(code: str, edition: Edition, turns: Sequence[Turn], pauses: Sequence[Pause]) -> date:
    """Asks the flags themselves about each day in turn, so the two cannot disagree."""
    began = min(turn.began for turn in turns if turn.ended is None)
    for day in (began + timedelta(days=offset) for offset in count(1)):
        if any(flag.ruling.code == code for flag in silence.flags(edition, turns, pauses, day)):
            break
    return day - timedelta(days=1)
