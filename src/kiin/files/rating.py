"""The work of `kiin rating`: a club's ratings from its members and results sheets."""

from collections.abc import Iterator
from pathlib import Path

from kiin.files.sheets.faults import Fault, SheetError
from kiin.files.sheets.go_results import GO_RESULTS, WHITE_PLAYER, go_results
from kiin.files.sheets.members import (
    GO_MEMBERS,
    RATING_DAY,
    member_names,
    require_strengths,
    starting_ratings,
)
from kiin.files.sheets.reader import read_noting_faults
from kiin.files.sheets.roll import Roll
from kiin.files.sheets.sheet import Sheet
from kiin.presentation.sheet_ratings import Change, Standing
from kiin.rulebooks.ishioto.edition import FIRST_EDITION, Edition
from kiin.rulebooks.ishioto.handicap import check_gap, has_other_komi
from kiin.rulebooks.ishioto.ranks import rank_of
from kiin.rulebooks.ishioto.rating import explain_gain
from kiin.rulebooks.ishioto.replay import Counted, Replay, Start, day_at, number_at, wins_and_losses
from kiin.rulings import Refused, Ruling


def rate_sheets(members: Path, results: Path, edition: Edition = FIRST_EDITION) -> "Season":
    """Raises SheetError with the faults of both sheets."""
    faults: list[Fault] = []
    roll, starts = None, {}
    if member_sheet := read_noting_faults(members, GO_MEMBERS, faults):
        roll = Roll(member_names(member_sheet))
        rows = enumerate(
            zip(starting_ratings(member_sheet, edition), member_sheet.values(RATING_DAY), strict=True)
        )
        starts = {number: Start(rating, day) for number, (rating, day) in rows if rating is not None}
    players: set[int] = set()

    def find(name: str) -> int | None:
        # With no roll, all but the names are still checked.
        if roll is None:
            return None
        players.add(number := roll.find(name))
        return number

    result_faults: list[Fault] = []
    result_sheet = read_noting_faults(results, GO_RESULTS, result_faults)
    games = go_results(result_sheet, find, lambda _: edition) if result_sheet else []
    if member_sheet:
        require_strengths(member_sheet, players)
        faults += member_sheet.faults()
    faults += result_faults
    if result_sheet:
        if faults:
            games = [game for game in games if game.black in starts and game.white in starts]
        # Replayed in spite of any faults, so that a gap too wide is listed with them.
        season = Season(edition, roll.names if roll else [], starts, games, result_sheet)
        season.note_wide_gaps()
        faults += result_sheet.faults()
    if faults:
        raise SheetError(faults)
    return season


class Season:
    """The members' ratings as a sheet's games move them."""

    def __init__(
        self, edition: Edition, names: list[str], starts: dict[int, Start], games: list[Counted], sheet: Sheet
    ) -> None:
        self._edition = edition
        self._names = names
        self._games = games
        self._sheet = sheet
        self._replay = Replay(starts)
        self._steps = self._replay.count(games)

    def note_wide_gaps(self) -> None:
        limit = self._edition.rated_gap_limit
        for step in [each for each in self._steps if abs(each.black_rating - each.white_rating) >= limit]:
            try:
                check_gap(self._edition, step.black_rating, step.white_rating)
            except Refused as refused:
                self._sheet.add_fault(number_at(step.place), WHITE_PLAYER, refused.ruling)

    def note_on_komi(self) -> Ruling | None:
        """An even game counts the same whatever its komi, but an unusual one may be a slip for 先."""
        rows = [
            self._sheet.rows[number_at(game.place)]
            for game in self._games
            if has_other_komi(self._edition, game.conditions.handicap)
        ]
        return Ruling("results_other_komi", facts={"count": len(rows), "row": min(rows)}) if rows else None

    def standings(self) -> list[Standing]:
        """In the order of the members sheet."""
        replay = self._replay
        return [
            Standing(
                self._names[member],
                rating,
                rank_of(self._edition, rating),
                replay.starts[member].rating,
                *wins_and_losses(member, replay.steps[member]),
            )
            for member, rating in replay.ratings.items()
        ]

    def changes(self) -> Iterator[Change]:
        """Each game with its sum, in the order that they counted."""
        for game, step in zip(self._games, self._steps, strict=True):
            handicap = game.conditions.handicap
            ruling = explain_gain(self._edition, step.black_rating, step.white_rating, handicap, game.winner)
            row = self._sheet.rows[number_at(game.place)]
            players = self._names[game.black], self._names[game.white]
            yield Change(row, day_at(game.place), *players, ruling, step.black_after, step.white_after)
