"""All that differs between SQLite and PostgreSQL. On both, one transaction writes at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol

from django.conf import settings

# Uploads that nobody has confirmed. They may hold addresses that the club never took in.
NEVER_BACKED_UP = "kiin_uploadpiece"


class Unusable(Exception):
    """Its message says what is wrong with the database, and what to do."""


class Engine(Protocol):
    is_shared: bool  # whether several processes may serve the club
    copy_holds_the_gil: bool

    def databases(self) -> dict[str, Any]:
        """For Django's settings."""

    def holds_a_club(self) -> bool:
        """It needs no Django, so it can be asked before anything is made. Raises Unusable."""

    def check(self) -> None:
        """Raises Unusable."""

    def secret_key(self) -> str:
        """The club's own, which is made on the first call."""

    def claim_folder(self) -> None:
        """From now on, the data folder is not taken for that of a club on the other engine."""

    def spare_connections(self) -> int: ...

    def copy_to(self, folder: Path) -> None:
        """One moment of the club, even while it is served, as the files of a club on SQLite."""

    def fill_from(self, folder: Path) -> None:
        """Takes the club in such files. Raises Refused, with nothing changed, unless it is empty."""

    def lock_for_writing(self, hint: str = "") -> None:
        """First in a transaction. Listeners are given the hint if it commits."""

    async def listen(self, hear: Callable[[str], None]) -> None:
        """Passes on the hints of commits until it is cancelled. Some may be lost."""

    def is_aborted(self) -> bool:
        """Whether an error has cost the open transaction all its work."""

    def may_have_committed(self) -> bool:
        """After a commit has raised an error."""

    def tidy(self) -> None:
        """The writer calls it now and then."""

    def insert(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Many rows, as fast as the database takes them."""

    def append(self, table: str, columns: Sequence[str], rows: Sequence[Sequence[int | str]]) -> int:
        """Rows that take their ids in order. Answers the last. It is on the way of every move."""

    def alone(self, name: str, seconds: float) -> AbstractContextManager[object]:
        """A lock across processes, which a kill frees. Raises TimeoutError."""

    def is_still_alone(self, name: str) -> bool:
        """Whether this process has held that lock without a break since it took it."""

    def mark_as_served(self) -> None:
        """For as long as this thread's connection lasts."""

    def is_served_by_another(self) -> bool: ...

    def snapshot(self) -> AbstractContextManager[None]:
        """Reads see one moment, and hold up no writer."""

    def damage(self) -> Iterator[str]:
        """What the database finds wrong with its own files."""

    def last_ids(self) -> dict[str, int]:
        """The highest id that each table has ever given out."""

    def go_on_from(self, last_ids: dict[str, int]) -> None: ...


def engine() -> Engine:
    """That of the open club."""
    found: Engine = settings.KIIN_ENGINE
    return found
