"""What the main line of an SGF tree means as a game of Go. No move is judged here."""

from msgspec import Struct

from kiin.games.go.grid import Grid
from kiin.games.protocol import BLACK, WHITE, Side
from kiin.records.protocol import Fault, Unreadable
from kiin.records.sgf.game_info import GameInfo, read_game_info
from kiin.records.sgf.points import PASS_POINT, move_spellings, parse_points
from kiin.records.sgf.syntax import Node, Source, Tree

_MOVES: dict[str, Side] = {"B": BLACK, "W": WHITE}
_TURNS: dict[str, Side] = {"B": BLACK, "W": WHITE, "1": BLACK, "2": WHITE}
_SETUP = frozenset({"AB", "AW", "AE", "PL"})
_MARKS = ("TB", "TW")


class Move(Struct, frozen=True, gc=False):
    side: Side
    point: int  # or PASS_POINT
    node: Node


class Arrangement(Struct, frozen=True):
    """Stones put down or taken off outside play, as sets of points, and who is said to move next."""

    black: int
    white: int
    empty: int
    turn: Side | None


class GoRecord(Struct, frozen=True):
    """The territories are those marked on the final position: marks that later play overtook are dropped."""

    info: GameInfo
    steps: list[Move | Arrangement]
    territories: tuple[int, int] | None  # Black's and White's
    doubts: tuple[Fault, ...]


def interpret(source: Source, tree: Tree) -> GoRecord:
    """Raises Unreadable."""
    nodes = tree.main_line()
    info = read_game_info(source, nodes)
    grid = info.grid
    spellings = move_spellings(grid)
    steps: list[Move | Arrangement] = []
    marked: dict[str, Node] = {}

    for node in nodes:
        properties = node.properties
        name = "B" if "B" in properties else "W"
        values = properties.get(name, ())
        point = spellings.get(values[0]) if len(values) == 1 else None
        if point is not None and len(properties) == 1 and not marked:
            steps.append(Move(_MOVES[name], point, node))
            continue

        # FF[4] forbids set-up beside a move, and its advice is to take the set-up first.
        if not _SETUP.isdisjoint(properties):
            arrangement = _arrangement(source, grid, node)
            steps.append(arrangement)
            if arrangement.black or arrangement.white or arrangement.empty:
                marked.clear()
        if values:
            if point is None or (name == "B" and "W" in properties):
                point = _unusual_move(source, grid, node, name)
            steps.append(Move(_MOVES[name], point, node))
            if marked and point != PASS_POINT:
                marked.clear()
        if "TB" in properties or "TW" in properties:
            marked |= {mark: node for mark in _MARKS if mark in properties}

    black, white = (_points(source, grid, marked[mark], mark) if mark in marked else 0 for mark in _MARKS)
    doubts = [info.komi] if isinstance(info.komi, Fault) else []
    if _lacks_handicap_stones(info, steps):
        doubts.append(
            Fault("handicap_not_placed", source.lines.at(nodes[0].offset), {"stones": info.handicap})
        )
    if black & white:
        point_name = grid.names_of(black & white)[0]
        doubts.append(Fault("territory_of_both", source.line_of(marked["TW"], "TW"), {"point": point_name}))
    return GoRecord(info, steps, (black, white) if marked else None, tuple(doubts))


def _unusual_move(source: Source, grid: Grid, node: Node, name: str) -> int:
    value, *others = node.properties[name]
    if others or _MOVES.keys() <= node.properties.keys():
        raise Unreadable("two_moves_in_node", source.line_of(node, name))
    # A mailer may have wrapped the line inside the brackets.
    point = move_spellings(grid).get("".join(value.split()))
    if point is None:
        raise _not_a_point(source, grid, node, name, value)
    return point


def _arrangement(source: Source, grid: Grid, node: Node) -> Arrangement:
    black, white, empty = (_points(source, grid, node, name) for name in ("AB", "AW", "AE"))
    if both := black & white:
        raise Unreadable("stone_of_both", source.line_of(node, "AW"), point=grid.names_of(both)[0])
    turn = node.properties.get("PL", [""])[0].strip()
    if turn and turn.upper() not in _TURNS:
        raise Unreadable("not_a_colour", source.line_of(node, "PL"), value=turn)
    return Arrangement(black, white, empty, _TURNS.get(turn.upper()))


def _points(source: Source, grid: Grid, node: Node, name: str) -> int:
    points = 0
    for value in dict.fromkeys(node.properties.get(name, ())):
        more = parse_points(grid, value)
        if more is None:
            raise _not_a_point(source, grid, node, name, value)
        points |= more
    return points


def _not_a_point(source: Source, grid: Grid, node: Node, name: str, value: str) -> Unreadable:
    line = source.line_of(node, name, value)
    return Unreadable("not_a_point", line, property=name, value=value, width=grid.width, height=grid.height)


def _lacks_handicap_stones(info: GameInfo, steps: list[Move | Arrangement]) -> bool:
    """HA places no stones. They come as set-up, or as Black's first moves."""
    if info.handicap < 2:
        return False
    for step in steps:
        if isinstance(step, Move):
            if step.point != PASS_POINT:
                return step.side == WHITE
        elif step.black:
            return False
    return False
