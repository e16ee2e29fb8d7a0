"""Checking what is stored against a replay of what happened."""

from collections.abc import Callable, Iterator

import msgspec

from kiin.games.protocol import MoveError
from kiin.referee import events as e
from kiin.referee.match import Match
from kiin.referee.state import PLAYING, Outcome
from kiin.rulings import Ruling
from kiin.services.league import pace, rehonouring
from kiin.services.ranks import checking as rank_checks
from kiin.services.ratings import checking as rating_checks
from kiin.storage.engines import engine
from kiin.storage.log import replayed
from kiin.storage.models import Game, Member, Result


def faults() -> Iterator[Ruling]:
    """It sees one moment of the club, and holds up no game."""
    with engine().snapshot():
        for check in _CHECKS:
            yield from check()


def size() -> tuple[int, int]:
    """The members and the games, so that an empty or old copy does not pass for the club."""
    return Member.objects.count(), Game.objects.count()


def _database() -> Iterator[Ruling]:
    return (Ruling("database_damaged", facts={"problem": problem}) for problem in engine().damage())


def _games() -> Iterator[Ruling]:
    counted = set(Result.objects.exclude(game=None).values_list("game", flat=True))
    for game in Game.objects.order_by("id").iterator():
        try:
            match = _replay(game)
        except (MoveError, msgspec.DecodeError, ValueError) as error:
            yield Ruling("log_does_not_replay", facts={"game": game.id, "problem": repr(error)})
            continue
        state = match.state
        if (state.phase, state.is_referred, state.outcome) != (game.phase, game.is_referred, game.outcome):
            yield Ruling("game_differs_from_log", facts={"game": game.id})
        if state.terms.rated and state.outcome and state.outcome.winner and game.id not in counted:
            yield Ruling("result_not_counted", facts={"game": game.id})


def _replay(game: Game) -> Match:
    """Raises an error for a gap, a move out of turn, or a verdict that the moves do not give."""
    entries = replayed(game.id)
    _, _, match = next(entries, (0, None, None))
    if match is None:
        raise ValueError("no events")
    verdict = None
    for number, event, after in entries:
        state = match.state
        if number != match.length:
            raise ValueError(f"event {match.length} is missing")
        if verdict and (not isinstance(event, e.Finished) or event.outcome != verdict):
            raise ValueError(f"event {number} is not the verdict of the move before")
        verdict = None
        if isinstance(event, e.Moved):
            if (state.phase, state.position.turn, len(state.moves)) != (PLAYING, event.side, event.ply):
                raise ValueError(f"event {number} is a move out of turn")
            verdict = found if isinstance(found := state.book.after_move(after.state), Outcome) else None
        elif isinstance(event, e.Finished) and state.outcome:
            raise ValueError(f"event {number} is a second result")
        match = after
    return match


_CHECKS: tuple[Callable[[], Iterator[Ruling]], ...] = (
    _database,
    _games,
    pace.faults,
    rank_checks.faults,
    rehonouring.faults,
    rating_checks.faults,
)
