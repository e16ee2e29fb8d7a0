"""The work of `kiin ranks`: chu shogi ranks and their proofs, from a members and a results sheet."""

from pathlib import Path

from kiin.files import rank_records
from kiin.files.record_file import read_record_file
from kiin.files.sheets.chushogi_results import CHUSHOGI_RESULTS, RECORD, chushogi_results
from kiin.files.sheets.faults import Fault
from kiin.files.sheets.members import CHUSHOGI_MEMBERS, chushogi_ranks, member_names
from kiin.files.sheets.reader import read_noting_faults
from kiin.files.sheets.roll import Roll
from kiin.files.sheets.sheet import Sheet, raise_faults
from kiin.presentation.sheet_ranks import Register
from kiin.records import protocol as records
from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.edition import FIRST_EDITION, Edition
from kiin.rulebooks.chushogi_ranks.history import WAITING, Grant, Played
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.tally import Person
from kiin.rulings import Ruling


def rank_sheets(members: Path, results: Path, edition: Edition = FIRST_EDITION) -> Register:
    """Raises SheetError with the faults of both sheets."""
    faults: list[Fault] = []
    roll, held, games = None, [], []
    if member_sheet := read_noting_faults(members, CHUSHOGI_MEMBERS, faults):
        roll, held = Roll(member_names(member_sheet)), chushogi_ranks(member_sheet)
        faults += member_sheet.faults()
    if result_sheet := read_noting_faults(results, CHUSHOGI_RESULTS, faults):
        shelf = _Records(result_sheet, results.parent)
        games = chushogi_results(result_sheet, roll, shelf.examine)
        faults += result_sheet.faults()
    raise_faults(faults)

    names = roll.names if roll else []
    brought = [Grant(number, None, grants.imported(rank)) for number, rank in enumerate(held) if rank]
    careers = rebuild(range(len(names)), [*brought, *games], edition).careers
    people = {number: Person(names[number], career.level) for number, career in careers.items()}
    waiting = [
        (game.number, *shelf.faults[game.number])
        for game in games
        if game.number in shelf.faults and WAITING in (game.record, game.foul)
    ]
    return Register(people, careers, edition, waiting)


class _Records:
    """The records that a sheet names, by their paths from its own folder."""

    def __init__(self, sheet: Sheet, folder: Path) -> None:
        self._sheet, self._folder = sheet, folder
        self.faults: dict[int, tuple[str, records.Fault]] = {}
        self._seen: set[str] = set()

    def examine(self, index: int, game: Played, file: str) -> tuple[bool, bool]:
        path = self._folder / file.replace("\\", "/")
        if not _is_file(path):
            self._sheet.add_fault(index, RECORD, Ruling("sheet_not_found"))
            return True, False
        replay = rank_records.only_game(read_record_file(str(path)))
        if isinstance(replay, records.Fault):
            self.faults[game.number] = file, replay
            return False, False
        key = rank_records.moves_key(replay)
        fault = rank_records.fault_in(replay, game, is_copy=key in self._seen)
        self._seen.add(key)
        shows_foul = rank_records.shows_foul(replay, game)
        if fault or shows_foul:
            self.faults[game.number] = file, fault or records.Fault("record_shows_foul")
        return fault is None, shows_foul


def _is_file(path: Path) -> bool:
    """A cell may hold what no file can be called, such as a whole record."""
    try:
        return path.is_file()
    except OSError:
        return False
