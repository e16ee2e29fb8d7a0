"""The moves to play: public games where they are in ../shared, then seeded random play."""

import json
import random
from contextlib import suppress
from functools import cache
from itertools import chain, cycle, islice, repeat
from pathlib import Path

from sgfmill import sgf, sgf_moves
from sgfmill.common import format_vertex

from kiin.catalogue import book_for, new_game
from kiin.referee.clock import MINUTE, TimeControl
from kiin.referee.commands import Move
from kiin.referee.decide import decide
from kiin.referee.evolve import evolve
from kiin.referee.terms import Proposal
from kiin.rulings import Refused

GAMES = ("go", "shogi", "chushogi")
PUBLIC_RECORDS = Path("../shared/records")
FEWEST_MOVES = 50
RANDOM_MOVES = 120
MOST_DISTINCT = 200


def terms_of(game):
    proposal = Proposal(game, rated=False, clock=TimeControl(60 * MINUTE, MINUTE, 0), colour="black")
    return book_for(proposal).pair(proposal, None, None).terms


def scripts(game, count):
    """Each stops before the game would end."""
    return list(islice(cycle(_distinct(game, min(count, MOST_DISTINCT))), count))


def mixed(count):
    """Pairs of a game's name and its moves, the three games in turn."""
    each = (zip(repeat(game), scripts(game, count // len(GAMES) + 1)) for game in GAMES)
    return list(islice(chain.from_iterable(zip(*each, strict=True)), count))


@cache
def public(game):
    if not PUBLIC_RECORDS.is_dir():
        return []
    found = (_as_recorded(game, iter(moves)) for moves in _READERS[game]())
    return list(islice((moves for moves in found if len(moves) >= FEWEST_MOVES), MOST_DISTINCT))


def _as_recorded(game, moves):
    return _refereed(game, lambda _: next(moves, None))


def _distinct(game, count):
    real = public(game)[:count]
    return real + [_random(game, seed) for seed in range(count - len(real))]


@cache
def _random(game, seed):
    chance = random.Random(seed)

    def choose(state):
        return chance.choice(state.position.legal_moves()) if len(state.moves) < RANDOM_MOVES else None

    return _refereed(game, choose)


def _refereed(game, choose):
    state = new_game(terms_of(game))
    with suppress(Refused):
        while move := choose(state):
            moved, *ending = decide(state, Move(state.position.turn, move, len(state.moves)), 0)
            if ending:
                break
            state = evolve(state, moved)
    return [played.move for played in state.moves]


def _go_records():
    for path in sorted(PUBLIC_RECORDS.rglob("*.sgf")):
        with suppress(ValueError):
            board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(path.read_bytes()))
            if board.side == 19 and board.is_empty():
                yield [format_vertex(point) for _, point in moves]


def _shogi_records():
    return map(str.split, json.loads((PUBLIC_RECORDS / "shogi/facts/lishogi-games-usi.json").read_bytes()))


def _chushogi_records():
    return [json.loads((PUBLIC_RECORDS / "chushogi/game-129-moves.json").read_bytes())["moves"]]


_READERS = {"go": _go_records, "shogi": _shogi_records, "chushogi": _chushogi_records}
