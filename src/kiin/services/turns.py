"""A member's unfinished games, and how long each has waited for its next move."""

from datetime import date
from typing import NamedTuple

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.referee.state import GameState
from kiin.services import clock, games
from kiin.storage.models import Game, Member


class Turn(NamedTuple):
    """`is_mine` says that the game waits for the member. `days` are calendar days."""

    game: Game
    side: Side
    rival: Member
    is_mine: bool
    moves: int
    since: int
    days: int
    last_day: date | None


def of(member: Member) -> list[Turn]:
    """Games with a running clock first, then those that wait for the member, the longest wait first."""
    turns = [_turn(member, game, match.state) for game, match in games.read_all(games.unfinished(member))]
    return sorted(
        turns, key=lambda turn: (not turn.game.is_timed, not turn.is_mine, turn.since, turn.game.id)
    )


def last_day(ends_at: int | None) -> date | None:
    """`ends_at` is the first moment that is too late."""
    return None if ends_at is None else clock.day_of(ends_at - 1)


def _turn(member: Member, game: Game, state: GameState) -> Turn:
    side: Side = BLACK if game.black_id == member.id else WHITE
    since = _waiting_since(game, state)
    return Turn(
        game,
        side,
        game.white if side == BLACK else game.black,
        state.waits_for(side),
        len(state.moves),
        since,
        max(0, (clock.today() - clock.day_of(since)).days),
        last_day(state.terms.ends_at),
    )


def _waiting_since(game: Game, state: GameState) -> int:
    if state.moves:
        return state.moves[-1].at
    # The state's time is that of the start until something, such as an offer, moves it on.
    return state.at if state.seq == 0 else int(game.started_at.timestamp() * 1000)
