"""The league's results sheet."""

from collections import defaultdict
from collections.abc import Sequence

from kiin.files.names import MOST_CHARACTERS, name_key
from kiin.files.sheets import limits
from kiin.files.sheets.columns import Column, Layout
from kiin.files.sheets.league_roster import RosterRow
from kiin.files.sheets.league_values import parse_leg
from kiin.files.sheets.roll import Roll
from kiin.files.sheets.sheet import Sheet
from kiin.games.protocol import BLACK, WHITE
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import Edition, Plan
from kiin.rulebooks.postal_league.legs import Meeting, meeting
from kiin.rulebooks.postal_league.table import UNFINISHED, BoardResult
from kiin.rulings import Fact, Ruling

LEG = Column("leg", "期間", str, ("対局期間",))
SENTE = Column("black", "先手", name_key, ("sente", "先手番"))
GOTE = Column("white", "後手", name_key, ("gote", "後手番"))
WINNER = Column("winner", "勝者", name_key)

LEAGUE_RESULTS = Layout((LEG, SENTE, GOTE, WINNER))

_NOT_ON_THE_ROSTER = ("sheet_player_unknown", "sheet_player_unknown_near")
_RESULT_WORDS: dict[str, BoardResult] = {
    **dict.fromkeys(("unfinished", "未了", "未了局", "未終了", "未終了局"), UNFINISHED),
    **dict.fromkeys(("black", "sente", "先手", "先手勝", "先手勝ち"), BLACK),
    **dict.fromkeys(("white", "gote", "後手", "後手勝", "後手勝ち"), WHITE),
}


def league_results(
    sheet: Sheet, roster: Sequence[RosterRow] | None, edition: Edition, plan: Plan
) -> dict[int, dict[Meeting, BoardResult]]:
    """Each class's results. Faults are left on the sheet.

    With no roster, as when its sheet cannot be read, legs and winners are still checked.
    """
    legs = sheet.values_by(LEG, lambda text: parse_leg(text, edition, plan))
    roll = Roll((row.entrant.name for row in roster or ()), _NOT_ON_THE_ROSTER)
    blacks, whites = (
        sheet.values_by(each, roll.find if roster else lambda _: None) for each in (SENTE, GOTE)
    )
    winners = _winners(sheet)
    results: dict[int, dict[Meeting, BoardResult]] = defaultdict(dict)
    first_rows: dict[tuple[int, int, int], int] = {}
    for index, (leg, black, white, winner) in enumerate(zip(legs, blacks, whites, winners, strict=True)):
        if not roster or black is None or white is None:
            continue
        sente, gote = roster[black], roster[white]
        if obstacle := _why_they_do_not_meet(sente, gote):
            sheet.add_fault(index, *obstacle)
            continue
        if not leg:
            continue
        facts: dict[str, Fact] = {"black": sente.entrant.name, "white": gote.entrant.name, "leg": leg}
        game = Meeting(leg, sente.seat[1], gote.seat[1]) if sente.seat and gote.seat else None
        if game and game != meeting(*game):
            # Not counted as the game's first row: it is as likely to be a game of the next leg.
            sheet.add_fault(index, SENTE, Ruling("sheet_wrong_sides", clauses.CLASSES, facts, ("L6",)))
        elif (first := first_rows.setdefault((leg, black, white), sheet.rows[index])) != sheet.rows[index]:
            sheet.add_row_fault(
                sheet.rows[index], Ruling("sheet_result_twice", facts={**facts, "row": first})
            )
        elif game and sente.seat and winner:
            results[sente.seat[0]][game] = winner
    return results


def _why_they_do_not_meet(sente: RosterRow, gote: RosterRow) -> tuple[Column[str], Ruling] | None:
    if sente is gote:
        return GOTE, Ruling("sheet_same_player", facts={"name": sente.entrant.name})
    for column, player in ((SENTE, sente), (GOTE, gote)):
        if player.is_newcomer:
            return column, Ruling("sheet_newcomer_played", facts={"name": player.entrant.name})
    if sente.class_number and gote.class_number and sente.class_number != gote.class_number:
        facts: dict[str, Fact] = {
            "black": sente.entrant.name,
            "black_class": sente.class_number,
            "white": gote.entrant.name,
            "white_class": gote.class_number,
        }
        return GOTE, Ruling("sheet_other_class", clauses.CLASSES, facts, ("L5",))
    return None


def _winners(sheet: Sheet) -> list[BoardResult | None]:
    found: list[BoardResult | None] = []
    rows = zip(sheet.texts(SENTE), sheet.texts(GOTE), sheet.values(WINNER), strict=True)
    for index, (sente, gote, winner) in enumerate(rows):
        black, white = (name_key(name[: limits.CELL_CHARACTERS]) for name in (sente, gote))
        meanings: dict[str, BoardResult] = {**_RESULT_WORDS, black: BLACK, white: WHITE}
        found.append(meanings.get(winner) if winner else None)
        if sente and gote and winner and not found[-1]:
            facts: dict[str, Fact] = {"black": sente[:MOST_CHARACTERS], "white": gote[:MOST_CHARACTERS]}
            sheet.add_fault(index, WINNER, Ruling("sheet_not_a_league_winner", facts=facts))
    return found
