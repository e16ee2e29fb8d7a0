"""What must hold after the faults. Each check yields a sentence for each breach."""

import json
from collections import Counter, defaultdict
from typing import NamedTuple

from tests.faults.founding import RANK, address_of
from tests.faults.journal import ACKNOWLEDGED, IN_DOUBT, action_of, deed, how_ended

_DEEDS = ("move", "chat", "resign", "claim")


class StoredGame(NamedTuple):
    black: str
    white: str
    is_rated: bool
    is_timed: bool
    events: list

    @property
    def outcomes(self):
        return [event["outcome"] for event in self.events if event["type"] == "finished"]

    @property
    def counted_winner(self):
        return self.outcomes[0]["winner"] if self.is_rated and self.outcomes else None


def stored_games(database):
    """From the tables themselves, so that nothing comes from a server's memory."""
    events = defaultdict(list)
    for game_id, text in database.rows("SELECT game_id, event FROM kiin_logentry ORDER BY game_id, number"):
        events[game_id].append(json.loads(text))
    rows = database.rows(
        "SELECT g.id, b.name, w.name, g.is_rated, g.is_timed FROM kiin_game g"
        " JOIN kiin_member b ON b.id = g.black_id JOIN kiin_member w ON w.id = g.white_id ORDER BY g.id"
    )
    return {game_id: StoredGame(*terms, events[game_id]) for game_id, *terms in rows}


def stored_deeds(games):
    deeds = ((game_id, deed(action_of(event))) for game_id, game in games.items() for event in game.events)
    return Counter(key for key in deeds if key[1][0] in _DEEDS)


def actions_are_stored_as_answered(journal, games):
    stored = stored_deeds(games)
    for game_id in journal.games - games.keys():
        yield f"Game {game_id} was started, and is not stored"
    for key in journal.answers.keys() | stored.keys():
        answers = journal.answers.get(key, [])
        allowed = {1} if ACKNOWLEDGED in answers else {0, 1} if IN_DOUBT.intersection(answers) else {0}
        if stored[key] not in allowed:
            yield f"In game {key[0]}, {key[1]} was answered {answers}, and is stored {stored[key]} times"
    for game_id, moves in journal.moves_told.items():
        for ply, move in moves:
            if not stored[game_id, ("move", ply, move)]:
                yield f"In game {game_id}, a player was shown {move} at ply {ply}, which is not stored"


def each_game_has_one_result(journal, games):
    for game_id, game in games.items():
        stored = [(outcome["winner"], outcome["ruling"]["code"]) for outcome in game.outcomes]
        if len(stored) != 1 or journal.results_told[game_id] != set(stored):
            yield f"Game {game_id} has the results {stored}, and was told as {journal.results_told[game_id]}"


def nobody_lost_by_the_server(journal, games):
    for game_id, game in games.items():
        for how in {"time", "absence"} & {how_ended(outcome["ruling"]) for outcome in game.outcomes}:
            courted = journal.courted.get(game_id)
            if courted is None or courted.how != how:
                yield f"Game {game_id} was lost by {how}, by a player who was there: {game.events[-5:]}"
            elif (
                had := journal.seconds_in_service(courted.since, journal.result_seen_at[game_id])
            ) < courted.seconds:
                yield f"Game {game_id} was lost by {how} after {had:.1f} s of service, not {courted.seconds}"


def every_notice_is_sent(letters, games):
    """A player is written to at each of their turns, and at the end."""
    for game_id, game in games.items():
        moves = sum(event["type"] == "move" for event in game.events)
        is_ended_by_a_move = any(how_ended(each["ruling"]) != "resignation" for each in game.outcomes)
        turns = range(moves + (not is_ended_by_a_move))
        for name, own_turns in ((game.black, turns[::2]), (game.white, turns[1::2])):
            owed, came = 0 if game.is_timed else len(own_turns) + 1, len(letters[game_id, address_of(name)])
            if came != owed:
                yield f"In game {game_id}, {name} was owed {owed} letters and got {came}"


async def each_result_is_rated_once(premises, games, ratings):
    """`ratings` are as the API gave them. `kiin rating` works out from sheets what they should be."""
    members, results = premises.folder / "members.csv", premises.folder / "results.csv"
    members.write_text("name,rank\n" + "".join(f"{name},{RANK}\n" for name in ratings), encoding="utf-8")
    rows = (
        f"2025-01-01,{game.black},{game.white},0,6.5,{getattr(game, game.counted_winner)}\n"
        for game in games.values()
        if game.counted_winner
    )
    results.write_text("date,black,white,stones,komi,winner\n" + "".join(rows), encoding="utf-8")
    _, printed = await premises.processes.run("rating", members, results, "--json")
    for name, rating in ((each["name"], each["rating"]) for each in json.loads(printed)["members"]):
        if ratings[name] != rating:
            yield f"{name} is rated {ratings[name]}, and the results give {rating}"


async def verify_is_clean(processes):
    status, printed = await processes.run("verify")
    if status:
        yield f"kiin verify ended with {status}: {printed[-2000:]}"
