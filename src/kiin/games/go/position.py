"""A Go position and legal play: captures, simple ko, no suicide."""

from collections.abc import Iterable
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from kiin.games.go.counting import find_territory
from kiin.games.go.estimate.dead import find_dead
from kiin.games.go.grid import COLUMN_LETTERS, Grid, each_point, grid_of
from kiin.games.go.handicap import handicap_points, star_points
from kiin.games.go.loose_ends import find_open_borders, find_weak_points
from kiin.games.protocol import (
    BLACK,
    WHITE,
    Count,
    IllegalMove,
    Layout,
    LooseEnds,
    Score,
    Side,
    UnreadableMove,
)

PASS: Final = "pass"
TWO_PASSES: Final = "two_passes"


class GoPosition(Struct, frozen=True, gc=False):  # one is made for every move, and none is in a cycle
    """`black`, `white` and `ko` are sets of points. A side's prisoners are the stones that it has taken."""

    grid: Grid
    komi: float = 0
    black: int = 0
    white: int = 0
    turn: Side = BLACK
    black_prisoners: int = 0
    white_prisoners: int = 0
    ko: int = 0
    passes: int = 0

    @classmethod
    def start(cls, size: int = 19, stones: int = 0, komi: float = 6.5) -> "GoPosition":
        """`stones` is 0 for an even game, 1 for 先, or 2 to 9, after which White moves first."""
        grid = grid_of(size, size)
        return cls(grid, komi, handicap_points(grid, stones), turn=WHITE if stones >= 2 else BLACK)

    def parse_move(self, text: str) -> str:
        name = text.strip().upper()
        if name == "PASS":
            return PASS
        if name not in self.grid.points:
            raise UnreadableMove("not_a_point", text)
        return name

    def play(self, move: str) -> "GoPosition":
        if move == PASS:
            turn: Side = WHITE if self.turn == BLACK else BLACK
            return replace(self, turn=turn, ko=0, passes=self.passes + 1)
        point = self.grid.points.get(move)
        if point is None:
            raise UnreadableMove("not_a_point", move)
        return self.place(point)

    def place(self, point: int) -> "GoPosition":
        """The position after the side to move puts a stone on this point. Raises IllegalMove."""
        grid = self.grid
        stone = grid.bits[point]
        is_black = self.turn == BLACK
        own, other = (self.black, self.white) if is_black else (self.white, self.black)
        if stone & (own | other):
            raise IllegalMove("occupied", grid.names[point])
        if stone == self.ko:
            raise IllegalMove("ko", grid.names[point])

        own |= stone
        empty = grid.everywhere ^ own ^ other
        beside = grid.neighbours[point]
        taken = 0
        threatened = beside & other
        while threatened:
            nearest = threatened.bit_length() - 1
            threatened ^= grid.bits[nearest]
            if not grid.neighbours[nearest] & empty:
                taken |= _group_without_liberty(grid, grid.bits[nearest], other, empty)

        ko = prisoners = 0
        if taken:
            other ^= taken
            prisoners = taken.bit_count()
            if prisoners == 1 and not beside & (own | empty):
                ko = taken
        elif not beside & empty and _group_without_liberty(grid, stone, own, empty):
            raise IllegalMove("suicide", grid.names[point])

        black_prisoners, white_prisoners = self.black_prisoners, self.white_prisoners
        if is_black:
            return GoPosition(
                grid, self.komi, own, other, WHITE, black_prisoners + prisoners, white_prisoners, ko
            )
        return GoPosition(
            grid, self.komi, other, own, BLACK, black_prisoners, white_prisoners + prisoners, ko
        )

    def arrange(self, black: int, white: int, empty: int = 0, turn: Side | None = None) -> "GoPosition":
        """The position after stones are put down or taken off by hand, which captures nothing."""
        turn = turn or self.turn
        changed = black | white | empty
        if not changed and turn == self.turn:
            return self
        black, white = self.black & ~changed | black, self.white & ~changed | white
        return replace(self, black=black, white=white, turn=turn, ko=0, passes=0)

    def legal_moves(self) -> list[str]:
        grid = self.grid
        empty = grid.everywhere ^ self.black ^ self.white
        own = self.black if self.turn == BLACK else self.white
        # A point is always legal beside an empty one, or beside an own stone that has another liberty.
        for point in each_point(empty & ~grid.around(empty | own & grid.beside_two(empty))):
            try:
                self.place(point)
            except IllegalMove:
                empty ^= grid.bits[point]
        return [*grid.names_of(empty), PASS]

    def facts(self) -> tuple[str, ...]:
        return (TWO_PASSES,) if self.passes >= 2 else ()

    def layout(self) -> Layout:
        grid = self.grid
        rows = tuple(str(number) for number in range(grid.height, 0, -1))
        return Layout("stones", tuple(COLUMN_LETTERS[: grid.width]), rows, grid.names_of(star_points(grid)))

    def pieces(self) -> dict[str, str]:
        names_of = self.grid.names_of
        return {**dict.fromkeys(names_of(self.black), BLACK), **dict.fromkeys(names_of(self.white), WHITE)}

    def captures(self, side: Side) -> dict[str, int]:
        return {WHITE: self.black_prisoners} if side == BLACK else {BLACK: self.white_prisoners}

    def whole_groups(self, points: Iterable[str]) -> tuple[str, ...]:
        stones = self._stones_at(points)
        flood = self.grid.flood
        return self.grid.names_of(
            flood(stones & self.black, self.black) | flood(stones & self.white, self.white)
        )

    def count(self, dead: Iterable[str]) -> Count:
        """Japanese counting: territory and prisoners, with nothing in seki."""
        names_of = self.grid.names_of
        taken = self._stones_at(dead)
        territory = find_territory(self.grid, self.black, self.white, taken)
        return Count(
            dead=names_of(taken),
            black=Score(
                names_of(territory.black), self.black_prisoners + (taken & self.white).bit_count(), 0
            ),
            white=Score(
                names_of(territory.white), self.white_prisoners + (taken & self.black).bit_count(), self.komi
            ),
            seki=names_of(territory.seki),
        )

    def likely_dead(self) -> tuple[str, ...]:
        return self.grid.names_of(find_dead(self.grid, self.black, self.white))

    def loose_ends(self, dead: Iterable[str]) -> LooseEnds:
        board = (self.grid, self.black, self.white, self._stones_at(dead))
        names_of = self.grid.names_of
        return LooseEnds(names_of(find_open_borders(*board)), names_of(find_weak_points(*board)))

    def resume(self, first: Side) -> "GoPosition":
        return replace(self, turn=first, ko=0, passes=0)

    def _stones_at(self, points: Iterable[str]) -> int:
        stones = 0
        for text in points:
            point = self.grid.points.get(text.strip().upper())
            if point is None:
                raise UnreadableMove("not_a_point", text)
            if not self.grid.bits[point] & (self.black | self.white):
                raise IllegalMove("no_stone", self.grid.names[point])
            stones |= self.grid.bits[point]
        return stones


def _group_without_liberty(grid: Grid, group: int, stones: int, empty: int) -> int:
    """The whole group that holds these stones, or 0 as soon as a liberty is seen."""
    stride = grid.stride
    while True:
        beside = group << 1 | group >> 1 | group << stride | group >> stride
        if beside & empty:
            return 0
        grown = group | beside & stones
        if grown == group:
            return group
        group = grown
