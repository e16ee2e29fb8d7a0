"""The work of `kiin rating`: a club's ratings from its members and results sheets."""

from collections.abc import Iterator
from pathlib import Path

from kiin.files.sheets.faults import Fault, SheetError
from kiin.files.sheets.go_results import GO_RESULTS, WHITE_PLAYER, GoResult, go_results
from kiin.files.sheets.members import GO_MEMBERS, member_names, starting_ratings
from kiin.files.sheets.reader import read_noting_faults
from kiin.files.sheets.roll import Roll
from kiin.files.sheets.sheet import Sheet
from kiin.games.protocol import BLACK
from kiin.presentation.sheet_ratings import Change, Standing
from kiin.rulebooks.ishioto.edition import FIRST_EDITION, Edition
from kiin.rulebooks.ishioto.handicap import check_gap, handicap_value
from kiin.rulebooks.ishioto.ranks import rank_of
from kiin.rulebooks.ishioto.rating import explain_gain, gain
from kiin.rulings import Refused


def rate_sheets(members: Path, results: Path, edition: Edition = FIRST_EDITION) -> "Season":
    """Raises SheetError with the faults of both sheets."""
    faults: list[Fault] = []
    roll, starts = None, []
    if member_sheet := read_noting_faults(members, GO_MEMBERS, faults):
        roll = Roll(member_names(member_sheet))
        starts = starting_ratings(member_sheet, edition)
        faults += member_sheet.faults()
    if result_sheet := read_noting_faults(results, GO_RESULTS, faults):
        games = go_results(result_sheet, roll, edition)
        if None in starts:
            games = [game for game in games if None not in (starts[game.black], starts[game.white])]
        # Replayed in spite of any faults, so that a gap too wide is listed with them.
        season = Season(edition, roll.names if roll else [], [start or 0 for start in starts], result_sheet)
        season.play(games)
        faults += result_sheet.faults()
    if faults:
        raise SheetError(faults)
    return season


class Season:
    """The members' ratings as a sheet's games move them."""

    def __init__(self, edition: Edition, names: list[str], starts: list[int], sheet: Sheet) -> None:
        self._edition = edition
        self._names = names
        self._starts = starts
        self._sheet = sheet
        self._ratings = list(starts)
        self._wins = [0] * len(names)
        self._losses = [0] * len(names)
        self._games: list[GoResult] = []
        self._black_gains: list[int] = []

    def play(self, games: list[GoResult]) -> None:
        """A game between members too far apart moves nothing, and is left as a fault on the sheet."""
        edition, ratings = self._edition, self._ratings
        values = {each: handicap_value(edition, each) for each in {game.handicap for game in games}}
        for game in games:
            black, white = ratings[game.black], ratings[game.white]
            try:
                check_gap(edition, black, white)
            except Refused as refused:
                self._sheet.add_fault(game.index, WHITE_PLAYER, refused.ruling)
                continue
            points = gain(edition, black, white, values[game.handicap], game.winner)
            winner, loser = (game.black, game.white) if game.winner == BLACK else (game.white, game.black)
            ratings[winner] += points
            ratings[loser] -= points
            self._wins[winner] += 1
            self._losses[loser] += 1
            self._games.append(game)
            self._black_gains.append(points if winner == game.black else -points)

    def standings(self) -> list[Standing]:
        """In the order of the members sheet."""
        members = zip(self._names, self._ratings, self._starts, self._wins, self._losses, strict=True)
        return [
            Standing(name, rating, rank_of(self._edition, rating), start, wins, losses)
            for name, rating, start, wins, losses in members
        ]

    def changes(self) -> Iterator[Change]:
        """Each game with its sum, in the order that they counted."""
        ratings = list(self._starts)
        for game, black_gain in zip(self._games, self._black_gains, strict=True):
            black, white = ratings[game.black], ratings[game.white]
            ratings[game.black], ratings[game.white] = black + black_gain, white - black_gain
            ruling = explain_gain(self._edition, black, white, game.handicap, game.winner)
            row = self._sheet.rows[game.index]
            yield Change(row, game.day, self._names[game.black], self._names[game.white], ruling)
