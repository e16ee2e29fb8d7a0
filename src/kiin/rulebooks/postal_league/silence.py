"""Flags for silence and habitual lateness (Articles 17.1 and 17.2, read as L17). The secretary decides."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import Edition
from kiin.rulings import Ruling


class Turn(NamedTuple):
    """A time when it was the player's move. `ended` is None while it still is."""

    game: int
    began: date
    ended: date | None = None
    is_answered: bool = False


class Pause(NamedTuple):
    first_day: date
    last_day: date


class Wait(NamedTuple):
    turn: Turn
    days: int


class Flag(NamedTuple):
    """`since` is the start of the latest wait that it rests on, so a later lapse makes another flag."""

    ruling: Ruling
    since: date
    evidence: tuple[Wait, ...]


def counted_days(began: date, until: date, pauses: Sequence[Pause]) -> int:
    """Neither the day of receipt nor a day of an approved pause counts."""
    days = (until - began).days
    if not any(pause.first_day <= until and pause.last_day > began for pause in pauses):
        return days
    each_day = (began + timedelta(days=offset) for offset in range(1, days + 1))
    return sum(not any(first <= day <= last for first, last in pauses) for day in each_day)


def flags(edition: Edition, turns: Sequence[Turn], pauses: Sequence[Pause], today: date) -> list[Flag]:
    waits = [Wait(turn, counted_days(turn.began, turn.ended or today, pauses)) for turn in turns]
    standing = [wait for wait in waits if wait.turn.ended is None]
    last_move = max((turn.ended for turn in turns if turn.ended and turn.is_answered), default=None)
    idle = counted_days(last_move, today, pauses) if last_move else None
    found = (
        _silent_to_all(edition, standing, idle),
        _silent_to_one(edition, standing),
        _habitually_late(edition, waits, today),
    )
    return [flag for flag in found if flag]


def silences_cut_off(
    edition: Edition, turns: Sequence[Turn], pauses: Sequence[Pause], last_day: date
) -> list[Flag]:
    """The flags for silence that stood when the leg with this last day ended."""
    cut_off = {turn.game: turn for turn in turns if turn.ended == last_day and not turn.is_answered}
    then = [
        turn._replace(ended=None) if cut_off.get(turn.game) == turn else turn
        for turn in turns
        if turn.ended and turn.ended <= last_day
    ]
    return [
        flag._replace(evidence=tuple(Wait(cut_off[wait.turn.game], wait.days) for wait in flag.evidence))
        for flag in flags(edition, then, pauses, last_day)
        if flag.ruling.clause == clauses.STOPPAGE
    ]


def _silent_to_all(edition: Edition, standing: list[Wait], idle: int | None) -> Flag | None:
    least = edition.silent_days_in_all
    waiting = [wait for wait in standing if wait.days >= least]
    if len(waiting) < 2 or (idle is not None and idle < least):
        return None
    ruling = Ruling("silent_to_all", clauses.STOPPAGE, {"days": least, "count": len(waiting)}, ("L17",))
    return _flag(ruling, waiting)


def _silent_to_one(edition: Edition, standing: list[Wait]) -> Flag | None:
    waiting = [wait for wait in standing if wait.days >= edition.silent_days_in_one_game]
    if not waiting:
        return None
    return _flag(
        Ruling("silent_to_one", clauses.STOPPAGE, {"days": max(wait.days for wait in waiting)}, ("L17",)),
        waiting,
    )


def _habitually_late(edition: Edition, waits: list[Wait], today: date) -> Flag | None:
    late = sorted(
        (wait for wait in waits if wait.days >= edition.silent_days_in_one_game),
        key=lambda wait: wait.turn.began,
    )
    starts: list[date] = []
    reached = date.min
    for turn, _ in late:
        if turn.began >= reached:
            starts.append(turn.began)
        reached = max(reached, turn.ended or today)
    if len(starts) < edition.late_episodes:
        return None
    facts = {"count": len(starts), "days": edition.silent_days_in_one_game}
    return Flag(Ruling("habitually_late", clauses.LATENESS, {**facts}, ("L17",)), starts[-1], tuple(late))


def _flag(ruling: Ruling, waits: list[Wait]) -> Flag:
    return Flag(ruling, max(wait.turn.began for wait in waits), tuple(waits))
