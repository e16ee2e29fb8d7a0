"""Playing out the demo's games."""

from collections.abc import Sequence

from kiin.referee.commands import Move
from kiin.referee.match import Match
from kiin.services import clock, play
from kiin.services.store import log, writer


def play_out(game_id: int, moves: Sequence[str]) -> Match:
    """In one unit, as a flush of the disk for each move would keep a newcomer waiting."""

    def unit() -> Match:
        match = log.current(game_id)
        now = clock.now() if match.state.terms.clock else clock.wall()
        for move in moves:
            # A handicap stone may stand where the opening would play.
            if move in (position := match.state.position).legal_moves():
                match = play.apply(match, Move(position.turn, move, len(match.state.moves)), now)
        return match

    return writer.run(unit)
