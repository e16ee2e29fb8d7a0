"""Who has won (勝敗の決定), and when nobody has."""

from kiin.games.go.position import PASS
from kiin.games.protocol import BLACK, SIDES, WHITE, Count, Side, opponent
from kiin.referee.state import Ending, GameState, Outcome
from kiin.rulebooks.ishioto import clauses
from kiin.rulings import Fact, Ruling

_LOSSES = {
    "resignation": ("resigned", clauses.RESIGNATION, ()),
    "time": ("lost_on_time", clauses.TIME_LOSS, ("G9",)),
    "absence": ("win_claimed", clauses.DISCONNECTION, ("G14",)),
}


def judge(state: GameState, ending: Ending) -> Outcome:
    if not all(any(each.side == side and each.move != PASS for each in state.moves) for side in SIDES):
        return Outcome(
            None, Ruling("under_two_moves", clauses.UNDER_TWO_MOVES, {"how": ending.how}, ("G13",))
        )
    if ending.count:
        return judge_count(ending.count)
    if ending.side:
        code, clause, readings = _LOSSES[ending.how]
        winner = opponent(ending.side)
        return Outcome(winner, Ruling(code, clause, {"winner": winner, "loser": ending.side}, readings))
    if ending.how == "agreement":
        return Outcome(None, Ruling("agreed_no_result", clauses.CYCLES, readings=("G10",)))
    return Outcome(None, Ruling("voided", clauses.COUNTING, readings=("G12",)))


def judge_count(count: Count) -> Outcome:
    winner: Side = BLACK if count.lead > 0 else WHITE
    facts: dict[str, Fact] = {
        "winner": winner,
        "margin": abs(count.lead),
        "black_total": count.black.total,
        "white_total": count.white.total,
    }
    if count.lead == 0:
        return Outcome(winner, Ruling("jigo", clauses.JIGO, facts, ("G11",)))
    return Outcome(winner, Ruling("counted", clauses.COUNTING, facts, ("G11", "G12")))
