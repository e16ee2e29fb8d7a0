"""A shogi record played out on the board, which alone knows what is legal."""

from collections.abc import Callable, Sequence
from typing import Final, Generic

from msgspec import Struct
from msgspec.structs import replace
from typing_extensions import TypeVar

from kiin.games.protocol import BLACK, WHITE, ImpossiblePosition, MoveError, Side, opponent
from kiin.games.shogi.line import Cursor, Line
from kiin.games.shogi.position import ShogiPosition
from kiin.records.protocol import Fault, Replay, Unreadable
from kiin.records.shogi.move_text import intended_move
from kiin.records.shogi.record import Branch, LinePosition, ShogiRecord, Step

P = TypeVar("P", bound=LinePosition, default=ShogiPosition)

# A move that breaks one of these rules means the same in every notation.
_FOULS = ("two_pawns", "pawn_drop_mate", "dead_drop", "king_left_in_check")


class PlayedBranch(Struct, Generic[P]):
    """`positions` has the one that the branch starts from, and the one after each legal move."""

    branch: Branch
    parent: int | None
    positions: Sequence[P]
    illegal: Fault | None = None
    foul: str | None = None  # the illegal move in USI, if it is the last and can be written down again

    @property
    def moves(self) -> list[str]:
        legal = [str(position.last_move) for position in self.positions[1:]]
        return [*legal, self.foul] if self.foul else legal

    @property
    def is_cut_short(self) -> bool:
        """Whether the branch has moves that cannot be written down again."""
        return not self.positions or (self.illegal is not None and self.foul is None)

    @property
    def last_turn(self) -> Side:
        """The side to move where the branch ends."""
        turn = self.positions[-1].turn
        return opponent(turn) if self.foul else turn


class PlayedRecord(Struct, Generic[P]):
    """A variation that leaves a line after an illegal move has no positions."""

    record: ShogiRecord
    branches: list[PlayedBranch[P]]
    game: str = "shogi"

    def sound_part(self) -> "PlayedRecord[P]":
        """Without what follows an illegal move in a variation."""
        kept: list[PlayedBranch[P]] = []
        new_indexes: dict[int | None, int | None] = {None: None}
        for index, each in enumerate(self.branches):
            branch = replace(each.branch, end=None) if each.is_cut_short else each.branch
            if index and not (each.moves or branch.end):
                new_indexes[index] = new_indexes[each.parent]
            else:
                new_indexes[index] = len(kept)
                kept.append(replace(each, branch=branch, parent=new_indexes[each.parent]))
        return replace(self, branches=kept)

    def as_replay(self) -> Replay:
        main, *variations = self.branches
        unsound = [
            Fault("in_variation", each.illegal.line, cause=each.illegal)
            for each in variations
            if each.illegal
        ]
        line = main.positions
        is_quiet = isinstance(line, Line) and line.is_quiet
        last: LinePosition = line.end if isinstance(line, Line) and is_quiet else line[-1]
        return Replay(
            game=self.game,
            line=self.record.line,
            black=self.record.names.get(BLACK),
            white=self.record.names.get(WHITE),
            moves=len(line) - 1,
            position=last,
            positions=line,
            is_quiet=is_quiet,
            illegal=main.illegal,
            sfen=last.sfen,
            record=self,
            notes=(*self.record.notes, *unsound),
        )


class Replayer(Struct, Generic[P]):
    """How one game's records are played out.

    `play_steps` gives the first position and the one after each legal step, and what stopped it, if anything.
    """

    game: str
    start: Callable[[str], P]
    play_steps: Callable[[P, list[Step]], tuple[Sequence[P], MoveError | None]]

    def replay(self, record: ShogiRecord) -> Replay:
        return self.play(record).as_replay()

    def play(self, record: ShogiRecord) -> PlayedRecord[P]:
        """Each branch stops before its first illegal move. Raises Unreadable."""
        try:
            start = self.start(record.sfen)
        except ImpossiblePosition as error:
            raise Unreadable(error.reason, record.position_line, **error.facts) from None
        played = [self._play_branch(record.branches[0], None, start)]
        for branch, index in record.with_parents():
            parent = played[index]
            fork = branch.depth - parent.branch.depth
            if not parent.branch.reaches(branch.depth):
                raise Unreadable("variation_from_nowhere", branch.line)
            if fork < len(parent.positions):
                played.append(self._play_branch(branch, index, parent.positions[fork]))
            else:
                played.append(PlayedBranch(branch, index, []))
        return PlayedRecord(record, played, self.game)

    def _play_branch(self, branch: Branch, parent: int | None, start: P) -> PlayedBranch[P]:
        positions, error = self.play_steps(start, branch.steps)
        if error:
            step, candidates = branch.steps[len(positions) - 1], ", ".join(error.candidates)
            cause = Fault(error.reason, step.line, {"move": step.written.text, "candidates": candidates})
            illegal = Fault("illegal_move", step.line, {"number": branch.depth + len(positions)}, cause)
            foul = error.move if error.reason in _FOULS and len(positions) == len(branch.steps) else None
            return PlayedBranch(branch, parent, positions, illegal, foul)
        return PlayedBranch(branch, parent, positions)


def _play_steps(start: ShogiPosition, steps: list[Step]) -> tuple[Line, MoveError | None]:
    cursor = Cursor(start)
    try:
        cursor.play(
            [step.written.stated for step in steps],
            lambda index: intended_move(cursor, steps[index].written, is_record=True),
        )
    except MoveError as error:
        # Its traceback would keep the cursor alive for whichever thread collects garbage next.
        return cursor.line(), error.with_traceback(None)
    return cursor.line(), None


SHOGI: Final = Replayer("shogi", ShogiPosition.composed, _play_steps)
play_record = SHOGI.play
