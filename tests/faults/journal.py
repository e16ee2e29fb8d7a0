"""What the players did and were told, and when the server was surely out of use."""

import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from typing import NamedTuple

ACKNOWLEDGED = "acknowledged"
UNANSWERED = "unanswered"
# After these, the action may have been stored or not. Any other refusal says that it was not.
IN_DOUBT = frozenset({UNANSWERED, "not_confirmed"})
TRY_AGAIN = frozenset({"not_stored", "database_unreachable"})
_ENDINGS = {"resigned": "resignation", "lost_on_time": "time", "win_claimed": "absence"}


class Loss(NamedTuple):
    """A loss that a player brings on themselves: they should have `seconds`, which began after `since`."""

    how: str
    since: float
    seconds: float


def deed(action):
    """What tells an action, or its event, from the others of its game."""
    return (action["type"], *(action[field] for field in ("ply", "move", "text") if field in action))


def how_ended(ruling):
    """`resignation`, `time` or `absence` in any game, or else the ruling's code."""
    return ruling["facts"].get("how") or _ENDINGS.get(ruling["code"].removeprefix("shogi_"), ruling["code"])


def action_of(event):
    """The action that an event acknowledges, whether the event came on a socket or is in the log."""
    if event["type"] != "finished":
        return event
    ruling = event["outcome"]["ruling"] if "outcome" in event else event["result"]
    return {"type": {"resignation": "resign", "absence": "claim"}.get(how_ended(ruling))}


class Journal:
    def __init__(self):
        self.answers = defaultdict(list)  # by game and deed
        self.tally = Counter()  # of those answers
        self.games = set()
        self.moves_told = defaultdict(set)  # by game: (ply, move)
        self.results_told = defaultdict(set)  # by game: (winner, code)
        self.result_seen_at = {}
        self.courted = {}  # a Loss, by game
        self.surprises = []
        self.faults = Counter()
        self._outages = []

    def note_answer(self, game_id, action, answer):
        self.answers[game_id, deed(action)].append(answer)
        self.tally[answer] += 1

    def note_game(self, game):
        self.games.add(game["id"])
        self.moves_told[game["id"]].update(enumerate(game["moves"]))
        if game["result"]:
            self.results_told[game["id"]].add((game["winner"], game["result"]["code"]))
            self.result_seen_at.setdefault(game["id"], time.monotonic())

    @contextmanager
    def outage(self):
        began = time.monotonic()
        yield
        self._outages.append((began, time.monotonic()))

    def seconds_in_service(self, since, till):
        """At most, as only sure outages are taken off."""
        return till - since - sum(max(0, min(end, till) - max(began, since)) for began, end in self._outages)
