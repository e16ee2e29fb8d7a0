"""A sheet's faults, each as one line: where it is, what is there, and what to do."""

import re
from collections.abc import Iterable
from typing import Protocol

from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.sheet_text import visible
from kiin.presentation.wording import citation, sentence
from kiin.rulings import Ruling

_SHOWN_CHARACTERS = 60

# A column's label, such as `name (氏名)`.
_IN_BOTH_LANGUAGES = re.compile(r" ?[a-z_]+ \((.+?)\) ?")
PHRASES = {
    "sheet_not_found": phrase("There is no such file."),
    "sheet_unreadable": phrase("The file cannot be opened ({reason})."),
    "sheet_too_large": phrase("The file is larger than {megabytes} MB."),
    "sheet_too_long_for_xlsx": phrase("A workbook holds only {most:,} rows. Download this table as CSV."),
    "sheet_too_many_rows": phrase("The sheet has more than {most:,} rows."),
    "sheet_too_many_cells": phrase(
        "The sheet spans more than {most:,} cells. Delete the rows and columns that are not used."
    ),
    "sheet_not_text": phrase("This is not a sheet that can be read. Save it as xlsx, or as CSV in UTF-8."),
    "sheet_workbook_unreadable": phrase(
        "The workbook is damaged or has a password. Save it again as xlsx with no password, or as CSV."
    ),
    "sheet_workbook_too_large": phrase(
        "The workbook takes more than {megabytes} MB once opened. Save the table alone as CSV."
    ),
    "sheet_several_tabs": phrase(
        "Several tabs have these columns ({tabs}). Put the rows on one tab, or hide the others."
    ),
    "sheet_no_header": phrase("The first {rows} rows hold no header. It needs these columns: {columns}."),
    "sheet_column_missing": phrase("The header lacks the column {column}."),
    "sheet_column_twice": phrase("The header has the column {column} twice. Rename or delete one."),
    "sheet_quotes": phrase('A quotation mark (") is unpaired, so the sheet cannot be read from here on.'),
    "sheet_row_too_long": phrase(
        "The row has more cells than the header. Put quotation marks round a value that holds a comma."
    ),
    "sheet_cell_too_long": phrase("The cell has more than {most} characters."),
    "sheet_cell_has_nul": phrase("The cell has an invisible NUL character. Type it again."),
    "sheet_blank": phrase("The cell is blank. Fill it in, or delete the row."),
    "sheet_name_twice": phrase("Row {row} has the same name. Add something that tells the two apart."),
    "sheet_not_a_name": phrase("This looks like a total or a footnote, not a name. Delete the row."),
    "sheet_name_in_parts": phrase("The family name is in another column. Put the whole name in this one."),
    "sheet_name_unknown": phrase("No member has this name."),
    "sheet_name_unknown_near": phrase("No member has this name. The nearest: {nearest}."),
    "sheet_no_strength": phrase("The member needs a rank or a rating."),
    "sheet_not_an_email": phrase("This is not an e-mail address."),
    "sheet_not_a_rank": phrase(
        "This is not a rank from {lowest} to 九段. Write it like 三段, 3d, 5級 or 5k."
    ),
    "sheet_not_a_rating": phrase("A rating is a whole number from 0 to {most}."),
    "sheet_not_a_date": phrase("This is not a date. Write it like 2026-07-01."),
    "sheet_date_ambiguous": phrase(
        "This date can be read in more than one way. Write the whole year first, like 2026-07-01."
    ),
    "sheet_not_stones": phrase("Write the stones as 0 (互先), 1 (先), or 2 to 9."),
    "sheet_not_komi": phrase("Write the komi like 6.5, 6目半 or 0, and reverse komi like -3 or 逆コミ3."),
    "sheet_komi_blank": phrase("Only an even game may leave the komi blank. Write 0 for no komi."),
    "sheet_against_oneself": phrase("Black and White are the same member."),
    "sheet_winner_did_not_play": phrase("The winner must be one of the players, {black} or {white}."),
    "sheet_nobody": phrase("There are no names under the header."),
    "sheet_not_a_class": phrase("Write the class as a number from 1. The Meijin class is 1 or 名人."),
    "sheet_not_a_seed": phrase("Write the seed as a whole number from 1."),
    "sheet_seed_twice": phrase("{name} has the same seed as {other} in row {row}."),
    "sheet_seed_blank": phrase("{name} needs a seed, as the others have one."),
    "sheet_class_blank": phrase("{name} needs a class, as the others have one."),
    "sheet_seed_needed": phrase("{name} has a class, and so needs a seed."),
    "sheet_class_needed": phrase(
        "{name} has no class. Fill it in, or for a newcomer leave the seed and the status blank too."
    ),
    "sheet_seed_skipped": phrase(
        "{name}'s class has no seed {missing}. Seeds run from 1 in each class, and nobody is struck out."
    ),
    "sheet_class_skipped": phrase("Nobody is in class {missing}, above {name}'s. Classes run from 1."),
    "sheet_not_a_status": phrase("A status is withdrawn (休場), sanctioned (処置) or blank."),
    "sheet_not_yes_or_no": phrase("Write no (不参加) for one who does not enter again, or leave it blank."),
    "sheet_not_a_leg": phrase(
        "Write the leg as 1 or 2 (前半, 後半) under plan A, and 1 to 3 (前期, 中期, 後期) under plan B."
    ),
    "sheet_leg_of_other_plan": phrase(
        "This is not one of plan {plan}'s {legs} legs. For a term under plan {other}, add --plan {other}."
    ),
    "sheet_player_unknown": phrase("The roster does not have this name."),
    "sheet_player_unknown_near": phrase("The roster does not have this name. The nearest: {nearest}."),
    "sheet_same_player": phrase("{name} is both sente and gote."),
    "sheet_newcomer_played": phrase("{name} has no class on the roster, and so no games this term."),
    "sheet_other_class": phrase(
        "{black} (class {black_class}) and {white} (class {white_class}) do not meet."
    ),
    "sheet_wrong_sides": phrase(
        "In leg {leg}, {white} is sente against {black}. Change the two over, or correct the leg."
    ),
    "sheet_result_twice": phrase("Row {row} already has the game of {black} and {white} in leg {leg}."),
    "sheet_not_a_league_winner": phrase("The winner is {black} or {white}, or else unfinished (未了)."),
    "sheet_not_a_winner_or_draw": phrase("The winner is {black} or {white}, or else draw (引き分け)."),
    "sheet_not_a_kind": phrase(
        "Write correspondence (通信大会), meeting (主催オフ会), approved (公認オフ会), "
        "recognised (認定対局) or casual (自由対局)."
    ),
    "sheet_kind_differs": phrase("Row {row} gives this event another kind."),
    "sheet_not_a_foul": phrase("Write yes (反則) for a win by a foul, or leave it blank."),
    "sheet_foul_in_a_draw": phrase("A drawn game cannot be won by a foul."),
    "sheet_not_a_ruling": phrase(
        "Write yes (認定) or no (不認定), or leave it blank until a director has ruled."
    ),
    "sheet_nothing_to_rule": phrase("A ruling is on a foul or a faulty record, and this row has neither."),
    "sheet_unwritable": phrase("The file cannot be written ({reason})."),
}


class Located(Protocol):
    """A ruling, and the place in a sheet that it concerns."""

    @property
    def file(self) -> str: ...
    @property
    def ruling(self) -> Ruling: ...
    @property
    def row(self) -> int | None: ...
    @property
    def column(self) -> str | None: ...
    @property
    def value(self) -> str: ...


def describe(faults: Iterable[Located], language: Language) -> list[str]:
    """A line for each of a SheetError's `faults`, safe to print on a terminal."""
    return [visible(f"{_place(fault, language)}: {reason(fault.ruling, language)}") for fault in faults]


def _place(fault: Located, language: Language) -> str:
    value = fault.value if len(fault.value) <= _SHOWN_CHARACTERS else f"{fault.value[:_SHOWN_CHARACTERS]}…"
    if fault.row is None:
        return fault.file
    if fault.column and value:
        place = phrase('{file}, row {row}, column {column}, "{value}"')
    elif fault.column:
        place = phrase("{file}, row {row}, column {column}")
    elif value:
        place = phrase('{file}, row {row}, "{value}"')
    else:
        place = phrase("{file}, row {row}")
    words = translate("sheets", language, place)
    return words.format(file=fault.file, row=fault.row, column=fault.column, value=value)


def reason(ruling: Ruling, language: Language) -> str:
    if ruling.code in PHRASES:
        words = translate("sheets", language, PHRASES[ruling.code]).format_map(ruling.facts)
        if language == "ja" and ruling.facts.keys() & {"column", "columns"}:
            words = _IN_BOTH_LANGUAGES.sub(r"「\1」", words)
    else:
        words = sentence(ruling, language)
    return f"{words} [{citation(ruling, language)}]" if ruling.clause else words
