"""The league's roster sheet: this term's classes, and who enters the next."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from kiin.files.sheets import league_order
from kiin.files.sheets.columns import Column, Layout
from kiin.files.sheets.league_values import parse_enters, parse_status
from kiin.files.sheets.members import NAME, SURNAME, member_names
from kiin.files.sheets.ranks import parse_rank
from kiin.files.sheets.sheet import Sheet
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import Edition
from kiin.rulebooks.postal_league.roster import Seat
from kiin.rulebooks.postal_league.table import PLAYING, WITHDRAWN, Entrant
from kiin.rulings import Fact, Ruling

CLASS = replace(league_order.CLASS, required=True, may_be_blank=True)
SEED = replace(league_order.SEED, required=True, may_be_blank=True)
STATUS = Column("status", "状態", parse_status, ("状況",), required=False)
NEXT = Column("next", "次期", parse_enters, ("次期参加", "来期", "来期参加", "next term"), required=False)
RANK = Column("shogi_rank", "将棋段級位", parse_rank, ("段級位", "段級", "棋力", "rank"), required=False)

LEAGUE_ROSTER = Layout((CLASS, SEED, NAME, SURNAME, STATUS, NEXT, RANK))


class RosterRow(NamedTuple):
    """`seat` is None for a newcomer, and in a class whose seeds are at fault."""

    entrant: Entrant
    class_number: int | None
    seat: Seat | None
    is_newcomer: bool
    enters_next: bool


def league_roster(sheet: Sheet, edition: Edition) -> list[RosterRow]:
    """One for each row. Faults are left on the sheet."""
    names, classes, seeds = member_names(sheet), sheet.values(CLASS), sheet.values(SEED)
    statuses, enters, ranks = sheet.values(STATUS), sheet.values(NEXT), sheet.values(RANK)
    class_texts, seed_texts = sheet.texts(CLASS), sheet.texts(SEED)
    league_order.check_seeds_differ(sheet, SEED, classes, seeds)

    members: dict[int, list[int]] = defaultdict(list)
    has_stray = False
    for index, (name, number) in enumerate(zip(sheet.texts(NAME), classes, strict=True)):
        if number:
            members[number].append(index)
            if not seed_texts[index]:
                sheet.add_fault(index, SEED, Ruling("sheet_seed_needed", facts={"name": name}))
        elif class_texts[index]:
            has_stray = True
        elif names[index] and (seed_texts[index] or statuses[index] == WITHDRAWN):
            sheet.add_fault(index, CLASS, Ruling("sheet_class_needed", facts={"name": name}))
            has_stray = True
    # A player whose class is not known may be the one who fills a gap.
    if not has_stray:
        _check_classes(sheet, edition, members, seeds)

    # Sides follow from seeds, so they are not judged in a class whose seeds are in doubt.
    sound = {number for number, indexes in members.items() if _are_consecutive([seeds[at] for at in indexes])}
    return [
        RosterRow(
            Entrant(names[index] or "", statuses[index] or PLAYING, ranks[index] or ""),
            number,
            (number, seed) if number and seed and number in sound else None,
            not (class_texts[index] or seed_texts[index]),
            enters[index] is not False,
        )
        for index, (number, seed) in enumerate(zip(classes, seeds, strict=True))
    ]


def _are_consecutive(seeds: list[int | None]) -> bool:
    return set(seeds) == set(range(1, len(seeds) + 1))


def _check_classes(
    sheet: Sheet, edition: Edition, members: dict[int, list[int]], seeds: list[int | None]
) -> None:
    names, most = sheet.texts(NAME), edition.most_in_a_class
    for number, indexes in members.items():
        if number > 1 and number - 1 not in members:
            facts: dict[str, Fact] = {"name": names[indexes[0]], "missing": number - 1}
            sheet.add_fault(indexes[0], CLASS, Ruling("sheet_class_skipped", facts=facts))
        if not 2 <= len(indexes) <= most:
            facts = {"class": number, "size": len(indexes), "most": most}
            sheet.add_fault(indexes[-1], CLASS, Ruling("class_size", clauses.CLASSES, facts))
        holders = {seed: index for index in indexes if (seed := seeds[index])}
        # A blank or repeated seed leaves a gap too, and has been reported.
        if len(holders) == len(indexes):
            for seed, index in holders.items():
                if seed > 1 and seed - 1 not in holders:
                    facts = {"name": names[index], "missing": seed - 1}
                    sheet.add_fault(index, SEED, Ruling("sheet_seed_skipped", clauses.ROSTER_FIXED, facts))
