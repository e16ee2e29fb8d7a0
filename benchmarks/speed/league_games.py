"""Moves for the league's games, spread over the leg as a postal game's are."""

from itertools import accumulate

import msgspec

from benchmarks.speed.copying import random_game
from kiin.catalogue import SHOGI
from kiin.referee.events import Moved
from kiin.services import clock
from kiin.services.league import pace, terms
from kiin.services.store import writer
from kiin.storage.engines import engine
from kiin.storage.log import histories
from kiin.storage.models import LogEntry

_MOVES = 40
_LONGEST_WAIT = 5 * 24 * 3600 * 1000
_ONE_SILENT_IN = 12


def play_on(players, chance):
    """In the games between these members. A few of them fell silent some weeks ago."""
    original, now = random_game(SHOGI, _MOVES, chance), clock.wall()
    moves = [each for each in histories([original])[original] if isinstance(each, Moved)]
    silent = {each.id for each in players[::_ONE_SILENT_IN]}
    fixtures = terms.fixtures(terms.in_play()).filter(black__member__in=players, white__member__in=players)

    def entries(fixture):
        is_silent = fixture.black.member_id in silent
        span = now - chance.randrange(_LONGEST_WAIT) - is_silent * 4 * _LONGEST_WAIT - fixture.turn_began_at
        waits = list(accumulate(chance.random() for _ in moves))
        for number, (move, waited) in enumerate(zip(moves, waits, strict=True), 1):
            dated = msgspec.structs.replace(move, at=fixture.turn_began_at + int(span * waited / waits[-1]))
            yield fixture.game_id, number, msgspec.json.encode(dated).decode()

    def unit():
        rows = [row for fixture in fixtures for row in entries(fixture)]
        engine().insert(LogEntry._meta.db_table, ("game_id", "number", "event"), rows)
        for fixture in fixtures:
            pace.rebuilt(fixture).save()

    writer.run(unit)
