"""What `kiin ranks` reports, for people and as JSON."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.record_faults import fault_line
from kiin.presentation.sheet_text import aligned, visible
from kiin.presentation.wording import explained, sentence
from kiin.presentation.wording.ranks.names import bout_result, bout_terms
from kiin.presentation.wording.terms import listed, rank_name
from kiin.records.protocol import Fault
from kiin.rulebooks.chushogi_ranks.career import Career
from kiin.rulebooks.chushogi_ranks.edition import Edition
from kiin.rulebooks.chushogi_ranks.tally import Bout, People

_HEADINGS = (phrase("Name"), phrase("Rank"), phrase("At first"), phrase("Games"))


class Register(NamedTuple):
    """A game's number is its row. `record_faults` has the row and the file of each faulty record."""

    people: People
    careers: dict[int, Career]
    edition: Edition
    record_faults: list[tuple[int, str, Fault]]


def ranks_json(register: Register, *, with_proofs: bool) -> bytes:
    members = [
        {"name": register.people[number].name, "rank": career.rank or None}
        | (_proof_json(register, career) if with_proofs else {})
        for number, career in register.careers.items()
    ]
    return msgspec.json.encode({"members": members})


def ranks_table(register: Register, language: Language) -> list[str]:
    """Highest first."""
    rows = [[translate("sheets", language, heading) for heading in _HEADINGS]]
    for number, career in sorted(register.careers.items(), key=lambda each: -each[1].level):
        first = next((each.rank for each in career.promotions if each.day is None), "")
        ranks = (rank_name(rank, language) or "-" for rank in (career.rank, first))
        rows.append([register.people[number].name, *ranks, str(len(career.bouts))])
    return aligned(rows, "<>>>")


def proofs(register: Register, language: Language, *, with_uncounted: bool) -> Iterator[str]:
    """A paragraph for each member: their promotions with the games, and the way forward."""
    for number, career in register.careers.items():
        lines = [f"{register.people[number].name}  {rank_name(career.rank, language)}".rstrip()]
        for promotion in (each for each in career.promotions if each.day):
            lines.append(f"  {promotion.day}  {explained(promotion.ruling, language)}")
            lines += [_game(register, bout, language) for bout in promotion.bouts]
        way = career.way_forward(register.edition, register.people)
        lines += [f"  {sentence(ruling, language)}" for ruling in way]
        lines += [_game(register, bout, language) for bout in career.tally.counted()]
        if with_uncounted and (uncounted := list(career.uncounted())):
            lines.append("  " + translate("sheets", language, phrase("Games that do not count:")))
            lines += [
                f"{_game(register, bout, language)}: {explained(why, language)}" for bout, why in uncounted
            ]
        yield "\n".join(map(visible, lines)) + "\n"


def record_warnings(register: Register, language: Language) -> list[str]:
    wording = translate(
        "sheets", language, phrase("Row {row} does not count until its ruling column is filled in. {fault}")
    )
    return [
        wording.format(row=row, fault=fault_line(file, fault, language))
        for row, file, fault in register.record_faults
    ]


def _game(register: Register, bout: Bout, language: Language) -> str:
    game = bout.game
    place = translate("sheets", language, phrase("{date}, row {row}")).format(date=game.day, row=game.number)
    terms = listed([part for part in (bout_terms(bout, language), game.event) if part], language)
    return f"      {place}  {bout_result(bout, register.people[bout.opponent].name, language)}  {terms}"


def _proof_json(register: Register, career: Career) -> dict[str, object]:
    return {
        "promotions": [
            {
                "rank": each.rank,
                "date": each.day,
                "ruling": each.ruling,
                "rows": [bout.game.number for bout in each.bouts],
            }
            for each in career.promotions
        ],
        "counting": [bout.game.number for bout in career.tally.counted()],
        "uncounted": [{"row": bout.game.number, "ruling": why} for bout, why in career.uncounted()],
        "way_forward": career.way_forward(register.edition, register.people),
    }
