"""A played game as SGF FF[4]."""

from collections.abc import Iterable, Iterator
from typing import cast

from kiin.games.go.grid import Grid, each_point
from kiin.games.go.handicap import handicap_points
from kiin.games.go.position import PASS, GoPosition
from kiin.games.protocol import BLACK, WHITE
from kiin.records.played import PlayedGame
from kiin.referee.clock import SECOND
from kiin.referee.state import GameState, Outcome

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_WINS = {"resigned": "R", "lost_on_time": "T", "win_claimed": "F"}
_MOVES_PER_LINE = 12


def write_sgf(game: PlayedGame) -> str:
    state = game.state
    position = cast(GoPosition, state.position)
    grid = position.grid
    nodes = [
        f";{'B' if played.side == BLACK else 'W'}[{'' if played.move == PASS else _point(grid, played.move)}]"
        for played in state.moves
    ]
    lines = [
        "".join(nodes[first : first + _MOVES_PER_LINE]) for first in range(0, len(nodes), _MOVES_PER_LINE)
    ]
    if state.outcome and "margin" in state.outcome.ruling.facts:
        lines += _territory_marks(position, state.dead)
    return "\n".join([f"(;{_root(game, position)}", *lines, ")\n"])


def _territory_marks(position: GoPosition, dead: tuple[str, ...]) -> Iterator[str]:
    """SGF shows a stone as dead only by the other side's mark, so it gets one even where no point scores."""
    count, stones = position.count(dead), position.pieces()
    for name, side, score in (("TB", BLACK, count.black), ("TW", WHITE, count.white)):
        points = [point for point in dict.fromkeys((*score.territory, *dead)) if stones.get(point) != side]
        # An empty list is still a statement that the side has no territory.
        yield f"{name}{_points(position.grid, points) or '[]'}"


def _root(game: PlayedGame, position: GoPosition) -> str:
    state, grid = game.state, position.grid
    stones = int(state.terms.setup["stones"])
    properties = {
        "FF": "4",
        "GM": "1",
        "CA": "UTF-8",
        "SZ": str(grid.width),
        "RU": "Japanese",
        "KM": f"{position.komi:g}",
        "HA": str(stones) if stones >= 2 else "",
        "PB": game.black,
        "BR": game.black_rank,
        "PW": game.white,
        "WR": game.white_rank,
        "DT": game.started_on.isoformat(),
        "PC": game.place,
        **_time(state),
        "RE": _result(state.outcome) if state.outcome else "",
    }
    root = "".join(f"{name}[{_escaped(value)}]" for name, value in properties.items() if value)
    placed = _points(grid, (grid.names[point] for point in each_point(handicap_points(grid, stones))))
    return f"{root}AB{placed}PL[W]" if placed else root


def _time(state: GameState) -> dict[str, str]:
    control = state.terms.clock
    if control is None:
        return {}
    reserves = f" + {control.reserves}x{control.reserve_length // SECOND} reserve" if control.reserves else ""
    return {"TM": str(control.main // SECOND), "OT": f"1x{control.byoyomi // SECOND} byo-yomi{reserves}"}


def _result(outcome: Outcome) -> str:
    if outcome.winner is None:
        return "Void"
    margin = outcome.ruling.facts.get("margin")
    # Jigo is a win with no margin to give, which SGF writes as a bare `W+`.
    by = f"{margin:g}" if margin else _WINS.get(outcome.ruling.code, "")
    return f"{'B' if outcome.winner == BLACK else 'W'}+{by}"


def _point(grid: Grid, name: str) -> str:
    row, column = divmod(grid.points[name], grid.stride)
    return _LETTERS[column] + _LETTERS[row]


def _points(grid: Grid, names: Iterable[str]) -> str:
    return "".join(f"[{_point(grid, name)}]" for name in names)


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("]", "\\]")
