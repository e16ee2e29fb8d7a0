"""Finding the club's members on a sheet, and its days in the past."""

from datetime import date

from kiin.files.sheets.columns import Column
from kiin.files.sheets.roll import Roll
from kiin.files.sheets.sheet import Sheet
from kiin.rulings import Ruling
from kiin.services import clock
from kiin.storage.models import FormerName, Member


class ClubRoll(Roll):
    """`ids` has each member's id, by their number on the roll."""

    def __init__(self) -> None:
        known = dict(Member.objects.order_by("id").values_list("id", "name"))
        super().__init__(known.values())
        self.ids = list(known)
        self.name_of = known
        numbers = {member_id: number for number, member_id in enumerate(self.ids)}
        for key, member_id in FormerName.objects.values_list():
            self.also_call(key, numbers[member_id])

    def id_of(self, text: str) -> int:
        return self.ids[self.find(text)]


def check_past(sheet: Sheet, column: Column[date], days: list[date | None]) -> None:
    today = clock.today()
    for index, day in enumerate(days):
        if day and day > today:
            sheet.add_fault(index, column, Ruling("day_in_future", facts={"day": day.isoformat()}))
