"""The secretary's correction of what a game counts as, on any board and in any term."""

from typing import NamedTuple

from kiin.games.protocol import BLACK
from kiin.presentation.changes import Change
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.legs import Meeting, meeting
from kiin.rulebooks.postal_league.table import SANCTIONED, UNFINISHED, BoardResult, Cell
from kiin.rulings import Fact, Ruling, refusal
from kiin.services.actions import required_text
from kiin.services.league import decisions, effects, rehonouring, rosters, tables, terms
from kiin.services.league.units import secretary_unit
from kiin.storage.models import CountedResult, Entrance, Member, Term


class Case(NamedTuple):
    """`cell` is sente's view of the game."""

    term: Term
    meeting: Meeting
    black: Entrance
    white: Entrance
    cell: Cell
    counts_as: BoardResult | None

    @property
    def class_number(self) -> int:
        return self.black.class_number or 0

    @property
    def reach(self) -> effects.Reach:
        number = self.term.number
        return effects.Reach([number], [self.class_number], rosters.draft_rests_on(number))

    @property
    def notes(self) -> list[Ruling]:
        issued = terms.listed().filter(number=self.term.number + 1).exclude(issued_on=None)
        return [Ruling("roster_stays", clauses.ROSTER_FIXED, {"term": each.number}) for each in issued]


def case(entrance_id: int, leg: int, opponent: int) -> Case:
    """`opponent` is a seed. Raises Refused unless the game has a result that counts."""
    player = terms.player(entrance_id)
    division, game = tables.division_of(player), meeting(leg, player.seed or 0, opponent)
    cells = (cell for line in division.table.lines for cell in line.cells if cell.side == BLACK)
    cell = next((each for each in cells if each.meeting == game), None)
    if cell is None:
        raise refusal("not_a_league_game")
    if cell.counted is None or leg > player.term.legs_started:
        raise refusal("league_game_not_over")
    if cell.by == SANCTIONED:
        raise refusal("league_game_sanctioned")
    black, white = division.seats[game.black - 1], division.seats[game.white - 1]
    return Case(player.term, game, black, white, cell, division.results.get(game))


@secretary_unit
def preview(officer: Member, game: tuple[int, int, int], result: BoardResult) -> list[Change]:
    """`game` is what `case` takes. A game that is voided is `unfinished`."""
    found = case(*game)
    return effects.within(found.reach, lambda: _append(officer, found, result, ""), is_preview=True)[1]


@secretary_unit
def correct(
    officer: Member, game: tuple[int, int, int], result: BoardResult, reason: str, seen: str
) -> Ruling:
    """`seen` is the fingerprint of the preview."""
    found, reason = case(*game), required_text(reason)
    return effects.as_seen(found.reach, lambda: _append(officer, found, result, reason), seen)


def _append(officer: Member, found: Case, result: BoardResult, reason: str) -> Ruling:
    if result == found.counts_as:
        raise refusal("result_unchanged")
    term, (leg, black, white) = found.term, found.meeting
    facts: dict[str, Fact] = {
        "term": term.number,
        "leg": leg,
        "legs": term.leg_count,
        "black": found.black.name,
        "white": found.white.name,
    }
    if result == UNFINISHED:
        ruling = Ruling("league_result_voided", clauses.POINTS, facts)
    else:
        winner = found.black if result == BLACK else found.white
        ruling = Ruling("league_result_corrected", clauses.POINTS, facts | {"name": winner.name})
    CountedResult.objects.create(
        term=term,
        class_number=found.class_number,
        leg=leg,
        black_seed=black,
        white_seed=white,
        result=result,
        decision=decisions.about_player(found.black, ruling, officer, reason),
    )
    rehonouring.revise([term], [found.class_number], tells_winners=True)
    return ruling
