"""How a rulebook is told to members, in our own words."""

from typing import NamedTuple


class ClauseText(NamedTuple):
    title: str
    meaning: str
    readings: tuple[str, ...] = ()


class ReadingText(NamedTuple):
    reading: str
    reason: str


class BookText(NamedTuple):
    name: str
    title: str
    clauses: dict[str, ClauseText]
    readings: dict[str, ReadingText]
