"""A record file in another format, with all that went wrong or could not be kept."""

import sys
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kiin.catalogue.formats import TARGETS
from kiin.files.record_file import read_record_file
from kiin.records.protocol import Fault, Replay

_MISSING = "〓"  # the printer's mark for a character that the font lacks


class Converted(NamedTuple):
    """`data` is None if nothing can be written. `faults` are the file's own; `notes` are not faults."""

    data: bytes | None
    faults: list[Fault]
    notes: list[Fault]


class WrongTarget(ValueError):
    """The file is sound, and what was asked of it cannot be done."""

    def __init__(self, code: str, **facts: int | str) -> None:
        super().__init__(code, facts)
        self.fault = Fault(code, None, {**facts})


def chosen_games(
    name: str, encoding: str | None, number: int | None, rules: str | None = None
) -> list[Replay | Fault]:
    """The game with this number, from 1, or the fault that hides it; else all. Raises WrongTarget."""
    items = list(islice(read_record_file(name, encoding, rules), number and min(number, sys.maxsize)))
    if number is not None and number > len(items) and isinstance(items[-1], Replay):
        raise WrongTarget("no_such_game", games=len(items))
    return items if number is None else items[-1:]


def convert_record_file(
    name: str, to: str, encoding: str | None = None, number: int | None = None, rules: str | None = None
) -> Converted:
    """`number` picks one game, from 1. Raises WrongTarget."""
    items = chosen_games(name, encoding, number, rules)
    faults = [fault for item in items if (fault := item.illegal if isinstance(item, Replay) else item)]
    games = [item for item in items if isinstance(item, Replay)]
    if len(games) < len(items):
        return Converted(None, faults, [])

    for offered in (TARGETS[game.game] for game in games):
        if to not in offered:
            raise WrongTarget("other_game", to=to, offered=", ".join(offered))
    target = TARGETS[games[0].game][to]
    if len(games) > 1 and not target.holds_many:
        raise WrongTarget("one_game_only", to=to, games=len(games))
    text, losses = target.write(games)
    notes = [*(note for game in games for note in game.notes), *losses]
    if text is None:
        return Converted(None, faults, notes)
    if lacking := sorted(each for each in set(text) if not each.encode(target.encoding, "ignore")):
        text = text.translate(dict.fromkeys(map(ord, lacking), _MISSING))
        notes.append(Fault("characters_replaced", None, {"characters": " ".join(lacking)}))
    return Converted(text.encode(target.encoding), faults, notes)


def write_record_file(name: str, data: bytes) -> Fault | None:
    try:
        Path(name).write_bytes(data)
    except OSError as error:
        return Fault("cannot_write", None, {"reason": str(error.strerror)})
    return None
