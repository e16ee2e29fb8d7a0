"""What a win would bring, by the same tallies that will count it."""

from msgspec.structs import replace

from kiin.games.protocol import BLACK, Side
from kiin.rulebooks.chushogi_ranks.career import Career, tally_at
from kiin.rulebooks.chushogi_ranks.edition import Edition
from kiin.rulebooks.chushogi_ranks.history import Played
from kiin.rulebooks.chushogi_ranks.rebuild import level_in
from kiin.rulebooks.chushogi_ranks.tally import Bout, People
from kiin.rulings import Ruling

_LEAVES = {"points_needed": "win_leaves_points", "wins_needed": "win_leaves_wins"}


def prospect(
    game: Played, side: Side, career: Career, opponent: Career, edition: Edition, people: People
) -> list[Ruling]:
    """A verdict, followed by its ground: the promotion's clause, the way left, or why nothing is gained."""
    other = game.white if side == BLACK else game.black
    bout = Bout(replace(game, winner=side), edition, side, other, level_in(opponent, game, edition))
    if reason := career.obstacle(bout):
        return [Ruling("win_brings_nothing"), reason]
    trial = tally_at(career.level)
    for earlier in career.tallied:
        trial.add(earlier)
    if earned := trial.add(bout):
        return [Ruling("win_promotes", facts={"rank": earned.facts["rank"]}), earned]
    if bout not in trial.counted():
        return [Ruling("win_brings_nothing"), trial.passed_over]
    way = trial.way_forward(edition, people)[0]
    return [Ruling(_LEAVES.get(way.code, "win_counts"), facts=way.facts), way]
