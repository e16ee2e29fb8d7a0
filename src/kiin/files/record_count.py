"""The count of a recorded game, from its final position and its dead stones, marked or worked out."""

from msgspec import Struct

from kiin.games.protocol import Count, Countable
from kiin.records.protocol import Fault, Replay

_JAPANESE_COUNTING = ("jap", "jp", "kor", "日本", "한국")


class CountedGame(Struct, frozen=True):
    game: Replay
    count: Count
    notes: tuple[Fault, ...]


def count_record(game: Replay, *, ignore_marks: bool = False) -> CountedGame | Fault:
    if not isinstance(game.position, Countable):
        return Fault("not_countable", game.line)
    if game.illegal:
        return game.illegal
    if game.doubts:
        return game.doubts[0]
    notes, dead = game.notes, game.dead
    if dead is None or ignore_marks:
        dead = game.position.likely_dead()
        notes += (Fault("dead_estimated", None),)
    if game.counting_rules and not game.counting_rules.lower().startswith(_JAPANESE_COUNTING):
        notes += (Fault("other_rules", None, {"rules": game.counting_rules}),)
    return CountedGame(game, game.position.count(dead), notes)
