"""How an event stands. It is worked out from the boards and their results, and never stored."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Prefetch, QuerySet

from kiin.referee.state import FINISHED
from kiin.rulebooks.chushogi_ranks.pairing import KNOCK_OUT, rounds_in
from kiin.rulebooks.chushogi_ranks.scale import FIRST_DAN, level_of
from kiin.rulings import refusal
from kiin.services import clock
from kiin.storage.models import Board, Event, EventEntry, How, Member, OfficialResult


class Seat(NamedTuple):
    """A board with its results. A drawn game in a knock-out is followed by another result."""

    board: Board
    results: list[OfficialResult]

    @property
    def result(self) -> OfficialResult | None:
        return self.results[-1] if self.results else None

    @property
    def is_bye(self) -> bool:
        return self.board.white_id is None

    @property
    def is_settled(self) -> bool:
        if self.result is None:
            return self.is_bye
        return bool(self.result.winner) or self.result.how == How.VOID or self.board.event.system != KNOCK_OUT

    @property
    def victor(self) -> Member | None:
        return self.board.black if self.is_bye else self.result.victor if self.result else None

    @property
    def awaits_director(self) -> bool:
        is_over = self.board.game is not None and self.board.game.phase == FINISHED
        return not self.is_settled and (is_over or self.board.last_day < clock.today())


class Line(NamedTuple):
    place: int
    entry: EventEntry
    wins: int
    draws: int
    losses: int


class Table(NamedTuple):
    event: Event
    entries: list[EventEntry]
    seats: list[Seat]

    @property
    def rounds(self) -> int:
        return rounds_in(self.event.system, len(self.entries))

    @property
    def is_settled(self) -> bool:
        return all(seat.is_settled for seat in self.seats)

    @property
    def dan_entrants(self) -> int:
        return sum(level_of(entry.rank) >= FIRST_DAN for entry in self.entries)

    @property
    def may_pair(self) -> bool:
        is_ready = self.is_settled or self.event.system != KNOCK_OUT
        return len(self.entries) > 1 and self.event.rounds_paired < self.rounds and is_ready

    @property
    def is_over(self) -> bool:
        return 0 < self.event.rounds_paired == self.rounds and self.is_settled

    @property
    def last_round(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.board.round == self.event.rounds_paired]

    def lines(self) -> list[Line]:
        """A win of any kind is a point, as is a bye (D18), and a draw is half. Equals share a place."""
        wins, draws, losses = Counter[Member](), Counter[Member](), Counter[Member]()
        for seat in (seat for seat in self.seats if seat.is_settled):
            is_drawn = seat.result is not None and not seat.result.winner and seat.result.how != How.VOID
            for player in filter(None, (seat.board.black, seat.board.white)):
                (wins if player == seat.victor else draws if is_drawn else losses)[player] += 1
        halves = {entry: 2 * wins[entry.member] + draws[entry.member] for entry in self.entries}
        order = sorted(halves.values(), reverse=True)
        return [
            Line(
                order.index(halves[each]) + 1,
                each,
                wins[each.member],
                draws[each.member],
                losses[each.member],
            )
            for each in sorted(self.entries, key=lambda entry: -halves[entry])
        ]

    def leaders(self) -> list[Member]:
        """Of an event that is over. A director chooses between equals, as the event's own terms say."""
        if self.event.system == KNOCK_OUT:
            return [seat.victor for seat in self.last_round if seat.victor]
        return [line.entry.member for line in self.lines() if line.place == 1]


def table(event: Event) -> Table:
    """Its entries are in the order of their seeds."""
    entries = list(event.entries.select_related("member").order_by("id"))
    if not event.rounds_paired:
        for entry in entries:
            entry.rank = entry.member.chushogi_rank
    entries.sort(key=lambda entry: -level_of(entry.rank))
    return Table(event, entries, seats(Board.objects.filter(event=event)))


def seats(boards: QuerySet[Board]) -> list[Seat]:
    results = Prefetch("results", OfficialResult.objects.select_related("black", "white").order_by("id"))
    loaded = boards.select_related("event", "black", "white", "game").prefetch_related(results)
    return [Seat(board, list(board.results.all())) for board in loaded.order_by("id")]


def seat(board_id: int) -> Seat:
    for found in seats(Board.objects.filter(id=board_id).exclude(white=None)):
        return found
    raise refusal("no_such_result")
