"""What every kind of sheet that can be imported provides."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from kiin.files.sheets.columns import Layout
from kiin.files.sheets.sheet import Sheet
from kiin.files.sheets.writer import Table
from kiin.presentation.changes import Change
from kiin.presentation.language import Language, translate
from kiin.presentation.wording.terms import DOMAIN
from kiin.rulings import Ruling
from kiin.services import officers
from kiin.storage.models import Member, Role


class Order(NamedTuple):
    """`officer` is None on the command line. `day` is the date given with the import, if any."""

    officer: Member | None = None
    day: date | None = None

    def record(self, role: Role, sheet: Sheet, added: int) -> None:
        """Part of the unit that publishes an import. Raises Refused if the officer has lost the role."""
        if self.officer:
            officers.record_act(self.officer, role, "sheet_imported", file=sheet.file, added=added)


class Preview(NamedTuple):
    """How many rows are new and how many are there already, and what the new ones change."""

    added: int
    present: int
    changes: Sequence[Change] = ()
    notes: Sequence[Ruling] = ()


class SheetKind(NamedTuple):
    """`title` and `about` are phrases from `presentation.wording`.

    `preview` and `apply` are each given a freshly read Sheet, and raise SheetError with all its faults.
    `export` gives what the club holds, as a sheet of this kind. `blank` narrows the template's columns.
    """

    name: str
    title: str
    about: str
    layout: Layout
    role: Role
    preview: Callable[[Sheet, Order], Preview]
    apply: Callable[[Sheet, Order], Preview]
    export: Callable[[Language], Table] | None = None
    takes_day: bool = False
    blank: Layout | None = None

    def template(self, language: Language) -> Table:
        return Table(
            translate(DOMAIN, language, self.title), (self.blank or self.layout).headers(language), ()
        )
