"""What is wrong or doubtful in a record file, in words."""

from kiin.presentation.go_points import point_name
from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.record_shogi import SHOGI_FAULTS
from kiin.presentation.sheet_text import visible
from kiin.records.protocol import Fault
from kiin.rulings import Fact, Ruling

_LONGEST_QUOTATION = 40
_OUR_LISTS = ("offered", "candidates")

SIDE_NAMES = {"black": phrase("Black"), "white": phrase("White")}

FAULTS = {
    "no_such_file": phrase("There is no such file."),
    "is_a_folder": phrase("This is a folder. Name one of the files in it."),
    "no_records_in_folder": phrase(
        "No file in this folder ends in .sgf, .kif, .kifu, .ki2, .ki2u, .csa or .usi."
    ),
    "cannot_open": phrase("The file cannot be opened: {reason}."),
    "file_too_large": phrase("The file is larger than the limit of {most} MB."),
    "empty_file": phrase("The file is empty."),
    "not_text": phrase(
        "This cannot be read as {encoding} text. If the file is a record, name its encoding with --encoding."
    ),
    "not_a_record": phrase("There is no game record here. SGF, KIF, KI2, CSA and USI can be read."),
    "not_sgf": phrase("There is no SGF game here. One starts with “(;”."),
    "game_not_closed": phrase("The file ends before the game's closing “)”. It may have been cut short."),
    "value_not_closed": phrase("A “[” here has no “]”. The file may have been cut short."),
    "unexpected_text": phrase("“{text}” is not SGF. A “]” inside a comment or a name must be written “\\]”."),
    "bracket_in_text": phrase("A “]” with no “\\” before it is taken as part of a comment or a name."),
    "no_opening_bracket": phrase("The game's opening “(” is missing, and is taken as read."),
    "text_damaged": phrase("Some characters are damaged in the file, and are shown as “�”."),
    "node_after_variations": phrase(
        "The game goes on after its variations. Check the “(” and “)” before this."
    ),
    "moves_outside_game": phrase("There are moves outside any game. Check the “(” and “)” before this."),
    "nested_too_deep": phrase("Variations are nested deeper than the limit of {most}."),
    "too_many_nodes": phrase("The game has more nodes than the limit of {most}."),
    "too_many_changes": phrase("The game sets up more stones than the limit of {most}."),
    "not_go": phrase("GM[{value}] is not Go, which is GM[1]."),
    "not_a_size": phrase("SZ[{value}] is not a board size, such as SZ[19]."),
    "size_out_of_range": phrase("SZ[{value}] cannot be read: a board has 1 to {most} lines each way."),
    "stated_twice": phrase("{property}[{value}] contradicts the earlier {property}[{first}]."),
    "not_a_point": phrase("{property}[{value}] is not a point on the {width}×{height} board."),
    "two_moves_in_node": phrase("One node holds more than one move. Each move needs its own “;”."),
    "stone_of_both": phrase("Both a black and a white stone are set up on {point}."),
    "occupied": phrase("Move {number}, {side} {move}, is illegal: there is already a stone there."),
    "ko": phrase("Move {number}, {side} {move}, is illegal: it retakes a ko at once."),
    "superko": phrase(
        "Move {number}, {side} {move}, is illegal: it repeats a position, which the record's rules forbid."
    ),
    "suicide": phrase("Move {number}, {side} {move}, is illegal: it leaves its own stones with no liberty."),
    "unclear_komi": phrase("The komi {property}[{value}] is unclear. Write it in points, as in KM[6.5]."),
    "handicap_not_placed": phrase(
        "The handicap is {stones} stones, but the record does not place them (AB)."
    ),
    "territory_of_both": phrase("{point} is marked as the territory of both sides."),
    "not_countable": phrase("Only a game of Go can be counted."),
    "dead_estimated": phrase("The dead stones were worked out from the final position, and may be wrong."),
    "encoding_guessed": phrase(
        "The encoding was guessed to be {encoding}. If the names look wrong, give it with --encoding."
    ),
    "upload_encoding_guessed": phrase(
        "The encoding was guessed to be {encoding}. "
        "If the names look wrong, remove the record, save the file as UTF-8 and send it again."
    ),
    "other_rules": phrase("The record's rules are “{rules}”, but it is counted by Japanese rules."),
    "other_game": phrase(
        "This game cannot be written as {to}, which is for another. Choose from: {offered}."
    ),
    "one_game_only": phrase("The file has {games} games, and {to} holds one. Choose it with --game."),
    "no_such_game": phrase("The file's last game is number {games}."),
    "no_such_move": phrase("The moves that can be shown end at number {moves}."),
    "too_many_pages": phrase("The sheet would have more pages than the limit of {most}."),
    "too_large_to_keep": phrase(
        "The library takes a game of up to {megabytes} MB and {nodes} moves, with its variations."
    ),
    "reading_stopped": phrase("Reading took too much time or memory, so the rest of this file was left."),
    "too_many_games": phrase("There are more games than the limit of {most}. The rest were not read."),
    "zip_too_many": phrase("The zip has more files than the limit of {most}. Send them in several."),
    "zip_too_large": phrase(
        "The zip unpacks to more than {most} MB, or to more than {ratio} times its size. Send it in parts."
    ),
    "is_a_zip": phrase("This is a zip. Unpack it first, and use the files in it."),
    "zip_damaged": phrase("The zip is damaged. It may have been cut short."),
    "zip_locked": phrase("This file has a password or an unusual compression. Zip it again without."),
    "zip_in_zip": phrase("This is a zip inside a zip. Send it by itself."),
    "cannot_write": phrase("The file cannot be written: {reason}."),
    "characters_replaced": phrase(
        "Shift_JIS lacks these characters, so each is written as “〓”: {characters}. "
        "To keep them, convert to kifu or ki2u."
    ),
    **SHOGI_FAULTS,
}


def word_fault(fault: Fault, language: Language) -> str:
    """A fault against the rules of a game is worded as the server words it."""
    facts = {
        name: str(value) if name in _OUR_LISTS else _quoted(value) for name, value in fault.facts.items()
    }
    if fault.code not in FAULTS:
        return word_ruling(Ruling(fault.code, None, {**facts}), language)
    if "side" in facts:
        facts["side"] = translate("records", language, SIDE_NAMES[facts["side"]])
    if isinstance(rows := fault.facts.get("rows"), int):
        facts |= {name: point_name(facts[name], rows, language) for name in facts.keys() & {"move", "point"}}
    if fault.cause:
        facts["cause"] = word_fault(fault.cause, language)
    return translate("records", language, FAULTS[fault.code]).format_map(facts)


def word_ruling(ruling: Ruling, language: Language) -> str:
    # Imported here, as the wording of every book takes longer to load than a game takes to check.
    from kiin.presentation.wording import sentence

    return sentence(ruling, language)


def word_note(note: Fault, language: Language) -> str:
    """For where no file's name and line come before it."""
    if note.line is None or note.code not in SHOGI_FAULTS:
        return word_fault(note, language)
    english = phrase("Line {line}: {note}")
    return translate("records", language, english).format(line=note.line, note=word_fault(note, language))


def fault_line(file: str, fault: Fault, language: Language) -> str:
    """`file:line: cause`, the form that editors can jump to."""
    place = visible(file) if fault.line is None else f"{visible(file)}:{fault.line}"
    return f"{place}: {word_fault(fault, language)}"


def upload_note_line(file: str, note: Fault, language: Language) -> str:
    """A page has no --encoding to offer."""
    if note.code == "encoding_guessed":
        note = Fault("upload_encoding_guessed", note.line, note.facts)
    return fault_line(file, note, language)


def _quoted(value: Fact) -> str:
    text = str(value)
    return visible(text if len(text) <= _LONGEST_QUOTATION else f"{text[:_LONGEST_QUOTATION]}…")
