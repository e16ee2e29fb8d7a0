"""What the main line of an SGF tree means as a game of Go. No move is judged here."""

from msgspec import Struct

from kiin.games.go.grid import Grid
from kiin.games.go.handicap import handicap_points, star_points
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

    @property
    def is_forced(self) -> bool:
        """FF[4]'s KO, with no value, says to play the move even if it is illegal."""
        return self.node.properties.get("KO") == [""]


class Arrangement(Struct, frozen=True):
    """Stones put down or taken off outside play, as sets of points, and who is said to move next."""

    black: int
    white: int
    empty: int
    turn: Side | None

    @property
    def changes_stones(self) -> bool:
        return bool(self.black or self.white or self.empty)


class GoRecord(Struct, frozen=True):
    """The territories are those marked on the final position: marks that later play overtook are dropped."""

    info: GameInfo
    steps: list[Move | Arrangement]
    territories: tuple[int, int] | None  # Black's and White's
    doubts: tuple[Fault, ...]
    implied: Arrangement | None  # the first step, if it is handicap stones that the record leaves out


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

        arrangement, move = steps_of(source, grid, node)
        steps += filter(None, (arrangement, move))
        if (arrangement and arrangement.changes_stones) or (move and move.point != PASS_POINT):
            marked.clear()
        if "TB" in properties or "TW" in properties:
            marked |= {mark: node for mark in _MARKS if mark in properties}

    doubts = [info.komi] if isinstance(info.komi, Fault) else []
    implied = None
    if _lacks_handicap_stones(info, steps):
        line = source.lines.at(nodes[0].offset)
        doubts.append(Fault("handicap_not_placed", line, {"stones": info.handicap}))
        if implied := _usual_handicap(info, steps):
            steps.insert(0, implied)
    try:
        territories = _territories(source, grid, marked) if marked else None
    except Unreadable as unclear:
        territories = None
        doubts.append(unclear.fault)
    return GoRecord(info, steps, territories, tuple(doubts), implied)


def steps_of(source: Source, grid: Grid, node: Node) -> tuple[Arrangement | None, Move | None]:
    """FF[4] forbids set-up beside a move, and its advice is to take the set-up first. Raises Unreadable."""
    properties = node.properties
    arrangement = None if _SETUP.isdisjoint(properties) else _arrangement(source, grid, node)
    name = "B" if "B" in properties else "W"
    move = Move(_MOVES[name], _move_point(source, grid, node, name), node) if name in properties else None
    return arrangement, move


def _territories(source: Source, grid: Grid, marked: dict[str, Node]) -> tuple[int, int]:
    black, white = (_points(source, grid, marked[mark], mark) if mark in marked else 0 for mark in _MARKS)
    if both := black & white:
        raise Unreadable(
            "territory_of_both",
            source.line_of(marked["TW"], "TW"),
            point=grid.names_of(both)[0],
            rows=grid.height,
        )
    return black, white


def _move_point(source: Source, grid: Grid, node: Node, name: str) -> int:
    value, *others = dict.fromkeys(node.properties[name])
    if others or (name == "B" and "W" in node.properties):
        raise Unreadable("two_moves_in_node", source.line_of(node, name))
    # A mailer may have wrapped the line inside the brackets.
    point = move_spellings(grid).get("".join(value.replace("\\", "").split()).lower())
    if point is None:
        raise _not_a_point(source, grid, node, name, value)
    return point


def _arrangement(source: Source, grid: Grid, node: Node) -> Arrangement:
    black, white, empty = (_points(source, grid, node, name) for name in ("AB", "AW", "AE"))
    if both := black & white:
        raise Unreadable(
            "stone_of_both", source.line_of(node, "AW"), point=grid.names_of(both)[0], rows=grid.height
        )
    # The next move names its own side, so a PL that names none costs nothing.
    turn = node.properties.get("PL", [""])[0].strip()[:1]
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


def _usual_handicap(info: GameInfo, steps: list[Move | Arrangement]) -> Arrangement | None:
    """Some servers leave the stones to be understood. Play on one of their points shows that they did not."""
    if info.handicap > 9 or not star_points(info.grid):
        return None
    stones = handicap_points(info.grid, info.handicap)
    played = {step.point for step in steps if isinstance(step, Move)} - {PASS_POINT}
    is_contradicted = any(stones & info.grid.bits[point] for point in played)
    return None if is_contradicted else Arrangement(stones, 0, 0, WHITE)
