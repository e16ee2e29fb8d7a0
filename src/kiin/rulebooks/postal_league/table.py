"""A class's cross table: points, places and 個人持ち点 (Articles 10.7, 11.6, 16 and 17)."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Final, Literal

from msgspec import Struct

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import Edition
from kiin.rulebooks.postal_league.legs import Meeting, meetings
from kiin.rulings import Fact, Ruling

Status = Literal["playing", "withdrawn", "sanctioned"]
PLAYING: Final = "playing"
WITHDRAWN: Final = "withdrawn"
SANCTIONED: Final = "sanctioned"

# What happened on the board. A game that was given up by a withdrawal or a sanction has none.
BoardResult = Side | Literal["unfinished"]
UNFINISHED: Final = "unfinished"

Counted = Literal["win", "loss", "unfinished"]
_COUNTED: dict[BoardResult | None, tuple[Counted | None, Counted | None]] = {
    BLACK: ("win", "loss"),
    WHITE: ("loss", "win"),
    UNFINISHED: (UNFINISHED, UNFINISHED),
    None: (None, None),
}


class Entrant(Struct, frozen=True):
    name: str
    status: Status = PLAYING
    rank: str = ""


class Cell(Struct, frozen=True):
    """One player's view of one game. `counted` is None until it is over. `by` decided it off the board."""

    meeting: Meeting
    side: Side
    opponent: int
    counted: Counted | None
    points: int
    by: Status | None = None


class Line(Struct, frozen=True):
    """`cells` are in the order of the legs, then of the opponents' seeds."""

    seed: int
    entrant: Entrant
    cells: tuple[Cell, ...]
    points: int
    place: int
    carry: int
    is_tied: bool

    def count(self, counted: Counted) -> int:
        return sum(cell.counted == counted for cell in self.cells)

    def against(self, seed: int) -> list[Cell]:
        return [cell for cell in self.cells if cell.opponent == seed]


class ClassTable(Struct, frozen=True):
    """`lines` are in the order of the seeds. `value` is the class's share of 個人持ち点."""

    number: int
    value: int
    lines: tuple[Line, ...]

    def by_place(self) -> list[Line]:
        return sorted(self.lines, key=lambda line: line.place)

    def carry_working(self, line: Line) -> Ruling:
        facts: dict[str, Fact] = {
            "class": self.number,
            "place": line.place,
            "size": len(self.lines),
            "place_points": line.carry - self.value,
            "class_value": self.value,
            "carry": line.carry,
        }
        return Ruling("carry", clauses.CARRY, facts, ("L1", "L2"))


def swapped(edition: Edition, size: int) -> int:
    """How many of a class of this size change places with the next (10.6)."""
    return -(-size // edition.swapped_one_in)


def unreported(entrants: Sequence[Entrant], legs: int) -> dict[Meeting, BoardResult]:
    """A game with no row on a sheet is unfinished, or has no result, which a withdrawn player loses (L15)."""
    return {
        game: UNFINISHED
        for leg in range(1, legs + 1)
        for game in meetings(len(entrants), leg)
        if WITHDRAWN not in (entrants[game.black - 1].status, entrants[game.white - 1].status)
    }


def class_table(
    edition: Edition,
    number: int,
    entrants: Sequence[Entrant],
    legs: int,
    results: Mapping[Meeting, BoardResult],
    forfeits_won: Collection[tuple[Meeting, int]] = (),
) -> ClassTable:
    """`entrants` are in the order of the seeds. A game with no result counts only if a player is out.

    `forfeits_won` are games, each with a seed who had won it by forfeit before withdrawing (16.2).
    """
    size = len(entrants)
    cells: dict[int, list[Cell]] = {seed: [] for seed in range(1, size + 1)}
    played = {"win": edition.win, "loss": edition.loss, UNFINISHED: edition.unfinished, None: 0}
    forfeited = played | {"win": edition.forfeit_win, "loss": edition.forfeit_loss}
    for game in (each for leg in range(1, legs + 1) for each in meetings(size, leg)):
        first, second = (
            PLAYING if (game, seed) in forfeits_won else entrants[seed - 1].status for seed in game[1:]
        )
        (black, white), by = _counted((first, second), results.get(game))
        worth = forfeited if by else played
        cells[game.black].append(Cell(game, BLACK, game.white, black, worth[black], by))
        cells[game.white].append(Cell(game, WHITE, game.black, white, worth[white], by))

    points = {seed: sum(cell.points for cell in own) for seed, own in cells.items()}
    sharing = Counter(points.values())
    places = {seed: place for place, seed in enumerate(sorted(points, key=lambda seed: -points[seed]), 1)}
    value = edition.top_class_value - (number - 1) * -(-size // edition.class_step_one_in)
    lines = (
        Line(
            seed,
            entrant,
            tuple(cells[seed]),
            points[seed],
            places[seed],
            size + 1 - places[seed] + value,
            sharing[points[seed]] > 1,
        )
        for seed, entrant in enumerate(entrants, 1)
    )
    return ClassTable(number, value, tuple(lines))


def _counted(
    statuses: tuple[Status, Status], result: BoardResult | None
) -> tuple[tuple[Counted | None, Counted | None], Status | None]:
    """A sanction overturns a result (L16). A withdrawal only loses the games that have none (L15)."""
    lost = [status == SANCTIONED or (status == WITHDRAWN and result is None) for status in statuses]
    if not any(lost):
        return _COUNTED[result], None
    counted: tuple[Counted, Counted] = ("loss" if lost[0] else "win", "loss" if lost[1] else "win")
    return counted, SANCTIONED if SANCTIONED in statuses else WITHDRAWN
