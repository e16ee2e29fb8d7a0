"""Playing a position out to the end, with plausible moves chosen by chance."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle

from kiin.games.go.estimate.board import EDGE, EMPTY, NOWHERE, Board
from kiin.games.go.estimate.nakade import is_killing_shape, is_only_eye, spoils_seki, vital_point
from kiin.games.go.estimate.shapes import eye_at, is_urgent

_THROWS = 4093
# Repeated kos would never end.
_MOST_MOVES_FOR_A_POINT = 3


@cache
def _throws() -> list[int]:
    state, throws = 1, []
    for _ in range(_THROWS):
        state = state * 48271 % 0x7FFFFFFF
        throws.append(state >> 8)
    return throws


def new_dice() -> Iterator[int]:
    """The same numbers every time, so that a position always gets the same answer."""
    return cycle(_throws())


class Playout:
    """One game on its own copy of a board. Moves that answer nothing are made only within `area`."""

    def __init__(self, board: Board, area: list[int], dice: Iterator[int]) -> None:
        self.board = board.copy()
        self._open = area[:]
        self._listed = set(area)
        self._dice = dice

    def finish(self, colour: int) -> Board:
        board, last, passes = self.board, NOWHERE, 0
        for _ in range(_MOST_MOVES_FOR_A_POINT * len(self._open) + 20):
            point = NOWHERE if last == NOWHERE else self._answer(last, colour)
            if point == NOWHERE:
                point = self._any_move(colour)
            if point == NOWHERE:
                passes = 0 if board.ko != NOWHERE else passes + 1
                board.ko = NOWHERE
                if passes == 2:
                    break
            else:
                passes = 0
                self._play(point, colour)
            last, colour = point, EDGE - colour
        return board

    def _play(self, point: int, colour: int) -> None:
        """Opens the points of captured stones, and the last liberty of each chain put in atari."""
        board = self.board
        opened = board.play(point, colour)
        for other in (point, *board.geometry.beside[point]):
            if board.colours[other] and (free := board.liberties[board.heads[other]]).bit_count() == 1:
                opened += (free.bit_length() - 1,)
        for each in opened:
            if each not in self._listed:
                self._listed.add(each)
                self._open.append(each)

    def _answer(self, last: int, colour: int) -> int:
        board = self.board
        colours, heads, liberties, geometry = board.colours, board.heads, board.liberties, board.geometry
        spaces = []
        for point in geometry.beside[last]:
            if colours[point] == EMPTY:
                spaces.append(point)
            elif colours[point] == colour and liberties[heads[point]].bit_count() == 1:
                rescue = self._rescue(heads[point], colour)
                if rescue != NOWHERE:
                    return rescue
        free = liberties[heads[last]]
        if free.bit_count() == 1 and free.bit_length() - 1 != board.ko:
            return free.bit_length() - 1
        for point in spaces:
            vital = vital_point(board, point)
            if vital != NOWHERE and self._considered(vital, colour) == vital:
                return vital
        read_ring = geometry.read_ring
        urgent = [
            point
            for point in geometry.near[last]
            if not colours[point] and is_urgent(read_ring[point](colours))
        ]
        while urgent:
            point = urgent.pop(next(self._dice) % len(urgent))
            if board.liberties_after(point, colour) > 1 and not spoils_seki(board, point, colour):
                return point
        return NOWHERE

    def _rescue(self, head: int, colour: int) -> int:
        """A move that gets a chain out of atari: a capture if there is one, or else running."""
        board = self.board
        colours, heads, liberties, beside = board.colours, board.heads, board.liberties, board.geometry.beside
        enemy = EDGE - colour
        for stone in board.stones[head]:
            for other in beside[stone]:
                if colours[other] == enemy and liberties[heads[other]].bit_count() == 1:
                    capture = liberties[heads[other]].bit_length() - 1
                    if capture != board.ko:
                        return capture
        escape = liberties[head].bit_length() - 1
        return escape if board.liberties_after(escape, colour) > 1 else NOWHERE

    def _any_move(self, colour: int) -> int:
        board, points = self.board, self._open
        untried = len(points)
        while untried:
            index = next(self._dice) % untried
            point = points[index]
            is_closed = board.colours[point] or self._is_quiet_eye(point)
            if not is_closed and (move := self._considered(point, colour)) != NOWHERE:
                vital = vital_point(board, point)
                return vital if vital != NOWHERE and self._considered(vital, colour) == vital else move
            untried -= 1
            points[index], points[untried] = points[untried], point
            if is_closed:
                points[untried] = points[-1]
                points.pop()
                self._listed.remove(point)
        return NOWHERE

    def _is_quiet_eye(self, point: int) -> bool:
        """Neither side has reason to play in an eye, real or false, until a chain beside it is in atari."""
        board = self.board
        if not eye_at(board.geometry.read_ring[point](board.colours))[0]:
            return False
        return all(board.liberties[board.heads[at]].bit_count() > 1 for at in board.geometry.beside[point])

    def _considered(self, point: int, colour: int) -> int:
        """This move, the one that must prepare it, or NOWHERE if it would only do harm."""
        board = self.board
        if eye_at(board.geometry.read_ring[point](board.colours)) == (colour, True):
            return NOWHERE
        liberties = board.liberties_after(point, colour)
        if liberties == 1:
            return self._instead_of_self_atari(point, colour)
        return point if liberties and not spoils_seki(board, point, colour) else NOWHERE

    def _instead_of_self_atari(self, point: int, colour: int) -> int:
        """Stones are given up only in a shape that kills, which leaves a seki alone."""
        board = self.board
        colours, heads = board.colours, board.heads
        stones, free, is_attack = [point], 0, False
        for other in board.geometry.beside[point]:
            if colours[other] == EMPTY:
                free |= board.grid.bits[other]
            elif colours[other] != colour:
                if board.liberties[heads[other]].bit_count() == 1:
                    return point
                is_attack = True
            elif other not in stones:
                stones += board.stones[heads[other]]
                free |= board.liberties[heads[other]]
        if len(stones) == 1:
            return point
        approach = (free & ~board.grid.bits[point]).bit_length() - 1
        is_own_eye = eye_at(board.geometry.read_ring[approach](colours)) == (colour, True)
        if is_attack and not is_own_eye and board.liberties_after(approach, colour) > 2:
            return approach
        if len(stones) == 2:
            return point
        is_deadly = is_killing_shape(board, stones) and is_only_eye(board, stones, approach, EDGE - colour)
        return point if is_deadly else NOWHERE
