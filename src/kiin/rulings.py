"""Verdicts as codes and values. Presentation turns them into sentences."""

from msgspec import Struct

Fact = bool | int | float | str | None


class Clause(Struct, frozen=True):
    """A place in a rulebook. `name` is its number, or a short name where the book numbers nothing."""

    book: str
    name: str


class Ruling(Struct, frozen=True):
    """A conclusion, the facts that it used, and the clause and readings that it rests on.

    `clause` is None where no rulebook speaks, as when a command answers an old state.
    """

    code: str
    clause: Clause | None = None
    facts: dict[str, Fact] = {}
    readings: tuple[str, ...] = ()


class Refused(Exception):
    """A request was turned down, and nothing changed."""

    def __init__(self, ruling: Ruling) -> None:
        super().__init__(ruling)
        self.ruling = ruling


def refusal(code: str, **facts: Fact) -> Refused:
    """A refusal that rests on no clause."""
    return Refused(Ruling(code, facts=facts))
