"""The chu shogi results sheet."""

from collections.abc import Callable
from operator import attrgetter

from msgspec.structs import replace

from kiin.files.names import name_key
from kiin.files.sheets.columns import Column, Layout
from kiin.files.sheets.go_results import DATE, WINNER
from kiin.files.sheets.rank_values import parse_foul, parse_handicap, parse_kind, parse_ruling
from kiin.files.sheets.roll import Roll
from kiin.files.sheets.sheet import Sheet
from kiin.files.sheets.winners import DRAWN, winners
from kiin.rulebooks.chushogi_ranks.history import ACCEPTED, MEETING, NONE, WAITING, Kind, Played, State
from kiin.rulings import Ruling

BLACK_PLAYER = Column("black", "下手", name_key, ("先手", "下手/先手", "先手/下手", "shitate", "sente"))
WHITE_PLAYER = Column("white", "上手", name_key, ("後手", "上手/後手", "後手/上手", "uwate", "gote"))
HANDICAP = Column("handicap", "手合", parse_handicap, ("手合い", "手合割"))
EVENT = Column("event", "大会", str, ("大会名", "棋戦"), required=False)
KIND = Column("kind", "種別", parse_kind, ("区分", "大会種別", "event kind"), required=False)
RECORD = Column("record", "棋譜", str, ("棋譜ファイル",), required=False)
FOUL = Column("foul", "反則", parse_foul, ("反則勝ち",), required=False)
RULING = Column("ruling", "裁定", parse_ruling, required=False)

CHUSHOGI_RESULTS = Layout(
    (DATE, BLACK_PLAYER, WHITE_PLAYER, HANDICAP, WINNER, EVENT, KIND, RECORD, FOUL, RULING)
)

_DRAWS = frozenset(map(name_key, ("draw", "drawn", "引き分け", "引分", "引分け")))

# From a row's index, its game and its record's file to whether that record is sound, and shows a foul.
Examiner = Callable[[int, Played, str], tuple[bool, bool]]


def chushogi_results(sheet: Sheet, roll: Roll | None, examine: Examiner) -> list[Played]:
    """The sound rows in the order that they count, each numbered by its row. Faults are left on the sheet."""
    blacks, whites = (
        sheet.values_by(column, roll.find if roll else lambda _: None)
        for column in (BLACK_PLAYER, WHITE_PLAYER)
    )
    rows = zip(
        sheet.values(DATE),
        blacks,
        whites,
        sheet.values(HANDICAP),
        winners(sheet, (BLACK_PLAYER, WHITE_PLAYER, WINNER), _DRAWS),
        _kinds(sheet),
        sheet.values(EVENT),
        sheet.values(RECORD),
        sheet.values(FOUL),
        sheet.values(RULING),
        strict=True,
    )
    games = []
    for index, (day, black, white, handicap, winner, kind, event, record, is_foul, ruling) in enumerate(rows):
        if is_foul and winner == DRAWN:
            sheet.add_fault(index, FOUL, Ruling("sheet_foul_in_a_draw"))
        if not (day and handicap and winner) or black is None or white is None:
            continue
        side = None if winner == DRAWN else winner
        foul: State = (ruling or WAITING) if is_foul else NONE
        game = Played(sheet.rows[index], day, black, white, handicap, side, kind, event or "", NONE, foul)
        if record:
            is_sound, shows_foul = examine(index, game, record)
            undecided = ruling or WAITING
            game = replace(
                game, record=ACCEPTED if is_sound else undecided, foul=undecided if shows_foul else foul
            )
        if ruling not in (None, WAITING) and ruling not in (game.foul, game.record):
            sheet.add_fault(index, RULING, Ruling("sheet_nothing_to_rule"))
        games.append(game)
    # The sort is stable, so the rows of one date keep the sheet's order.
    games.sort(key=attrgetter("day"))
    return games


def _kinds(sheet: Sheet) -> list[Kind]:
    """An event's kind need be written only once. A game with none is official."""
    stated = list(zip(sheet.texts(EVENT), sheet.values(KIND), strict=True))
    first: dict[str, tuple[Kind, int]] = {}
    for index, (event, kind) in enumerate(stated):
        if event and kind and first.setdefault(event, (kind, sheet.rows[index]))[0] != kind:
            sheet.add_fault(index, KIND, Ruling("sheet_kind_differs", facts={"row": first[event][1]}))
    return [kind or (first[event][0] if event in first else MEETING) for event, kind in stated]
