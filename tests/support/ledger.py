"""Sheets and corrections, for members of the shared club."""

from datetime import date

from kiin.files.sheets.reader import parse_sheet
from kiin.rulebooks.ishioto.handicap import Handicap
from kiin.services.importing.kind import Order
from kiin.services.importing.registry import KINDS
from kiin.services.ratings import corrections, history, ledger
from kiin.storage.models import Member

RESULTS_HEADER = "date,black,white,stones,komi,winner\n"
EVEN = Handicap(0, 6.5)


def imported(kind, sheet, day=None, *, preview=False):
    found = KINDS[kind]
    read = parse_sheet(sheet.encode() if isinstance(sheet, str) else sheet, "sheet.csv", found.layout)
    return (found.preview if preview else found.apply)(read, Order(day=day))


def won(day, black, white, winner=None):
    """A row for an even game, which Black wins unless another is named."""
    return f"{day},{black},{white},0,6.5,{winner or black}\n"


def member(name):
    return Member.objects.select_related("standing").get(name=name)


def ratings(*names):
    return [member(name).go_rating for name in names]


def numbers(name):
    """Of the results in which this member had Black, oldest first."""
    return [result.number for result in history.results().filter(black__name=name)][::-1]


def entered(number, day, black, white, winner="black"):
    return corrections.Entered(
        number, date.fromisoformat(str(day)), member(black), member(white), EVEN, winner
    )


def correct(officer, correction, reason="Mistyped"):
    corrections.apply(member(officer.name), correction, reason, ledger.revisions_so_far())
