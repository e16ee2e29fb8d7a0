"""The PDFs that `kiin league` writes."""

from collections.abc import Iterator
from pathlib import Path

from kiin.files.sheets.faults import Fault, SheetError
from kiin.presentation.language import Language
from kiin.presentation.printing.league import Heading, certificate_pdf, roster_pdf, tables_pdf
from kiin.presentation.sheet_league import LeagueYear
from kiin.rulebooks.postal_league.edition import FIRST_EDITION, Plan
from kiin.rulebooks.postal_league.honours import WITH_CERTIFICATE, prizes
from kiin.rulebooks.postal_league.legs import legs
from kiin.rulings import Ruling


def write_papers(
    folder: Path, year: LeagueYear, heading: Heading, next_plan: Plan, language: Language
) -> list[Path]:
    """Files of the same names are replaced. Raises SheetError if one cannot be written."""
    paths = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, pdf in _papers(year, heading, next_plan, language):
            paths.append(folder / name)
            paths[-1].write_bytes(pdf)
    except OSError as error:
        ruling = Ruling("sheet_unwritable", facts={"reason": error.strerror})
        raise SheetError([Fault(str(paths[-1] if paths else folder), ruling)]) from None
    return paths


def _papers(
    year: LeagueYear, heading: Heading, next_plan: Plan, language: Language
) -> Iterator[tuple[str, bytes]]:
    term = heading.term
    if year.tables:
        yield f"term-{term}-tables.pdf", tables_pdf(heading, year.tables, language)
    if year.next_classes:
        next_legs = legs(FIRST_EDITION, next_plan, heading.legs[0].first_day.year + 1)
        draft = heading._replace(term=term + 1, plan=next_plan, legs=next_legs, is_final=False)
        classes = [[seat.entrant for seat in seats] for seats in year.next_classes]
        yield f"term-{term + 1}-roster.pdf", roster_pdf(draft, classes, language)
    for table in year.tables if heading.is_final else ():
        for line, honour in prizes(term, table):
            if honour.code in WITH_CERTIFICATE:
                pdf = certificate_pdf(heading.club, line.entrant.name, honour, heading.day, language)
                yield f"term-{term}-certificate-{table.number}.pdf", pdf
