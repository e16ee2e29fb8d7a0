"""`kiin import`."""

from datetime import date
from pathlib import Path

import click

from kiin.cli.data import club_in, data_option, existing
from kiin.cli.output import say, terminal_language
from kiin.cli.sheets import exit_on_faults
from kiin.files.sheets.dates import parse_date
from kiin.files.sheets.reader import read_sheet
from kiin.presentation import terminal
from kiin.presentation.changes import worded
from kiin.presentation.sheet_text import visible
from kiin.presentation.wording import sentence
from kiin.rulings import Refused


def _day(context: click.Context, option: click.Parameter, text: str | None) -> date | None:
    try:
        return parse_date(text) if text else None
    except Refused:
        raise click.BadParameter("Write it like 2026-07-01.") from None


file_argument = click.argument("file", type=click.Path(path_type=Path, exists=True, dir_okay=False))
date_option = click.option(
    "--date",
    "day",
    callback=_day,
    help="The date of the ratings that have none on the sheet. [default: today]",
)


@click.command("import")
@click.argument("kind")
@file_argument
@click.option("--preview", is_flag=True, help="Show what would be added and changed, and change nothing.")
@date_option
@data_option
def import_(kind: str, file: Path, preview: bool, day: date | None, data: Path) -> None:
    """Bring a CSV, TSV or xlsx sheet into the club.

    KIND is members, go-results or another kind of sheet; a wrong one lists them all. Members come first,
    and only their import creates a club.

    If any row has a fault, all the faults are listed and nothing is added. Importing a sheet again adds
    only its new rows.

    \b
    Examples:
      kiin import members 会員名簿.xlsx --date 2026-04-01
      kiin import go-results results.csv --preview
    """
    run_import(kind, file, day, data, is_preview=preview)


def run_import(
    name: str,
    file: Path,
    day: date | None,
    data: Path,
    *,
    is_preview: bool = False,
    done: str = terminal.ROWS_IMPORTED,
) -> None:
    language = terminal_language()
    may_found = name == "members" and not is_preview
    with club_in(data if may_found else existing(data)):
        from kiin.services.importing.kind import Order
        from kiin.services.importing.registry import KINDS

        if name not in KINDS:
            raise click.BadParameter(f"Choose from: {', '.join(KINDS)}.", param_hint="KIND")
        kind = KINDS[name]
        if day and not kind.takes_day:
            raise click.UsageError(f"--date does not apply to {name}.")
        with exit_on_faults(language):
            sheet = read_sheet(file, kind.layout)
            found = (kind.preview if is_preview else kind.apply)(sheet, Order(day=day))
    if is_preview:
        for change in found.changes:
            click.echo(visible("{}: {} {} → {}".format(*worded(change, language))))
    say(terminal.ROWS_PREVIEWED if is_preview else done, added=found.added, present=found.present)
    for note in found.notes:
        click.echo(visible(sentence(note, language)))
    if sheet.unread_headers:
        say(terminal.UNREAD_COLUMNS, columns=visible(", ".join(sheet.unread_headers)))
