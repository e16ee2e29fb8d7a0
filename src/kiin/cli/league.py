"""`kiin league`."""

from datetime import datetime
from pathlib import Path

import click

from kiin.cli.output import terminal_language
from kiin.cli.sheets import SHEET, exit_on_faults
from kiin.files.league import league_year
from kiin.files.league_papers import write_papers
from kiin.presentation.printing.league import Heading
from kiin.presentation.sheet_league import league_json, league_report, unread_warning, written_notice
from kiin.rulebooks.postal_league.edition import FIRST_EDITION, PLANS, Plan
from kiin.rulebooks.postal_league.legs import legs

_PLAN = click.Choice(PLANS, case_sensitive=False)


@click.command()
@click.argument("roster", type=SHEET)
@click.argument("results", type=SHEET)
@click.option("--plan", type=_PLAN, metavar="A|B", default="A", help="A has two legs (the default), B three.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON for programs.")
@click.option(
    "--pdf",
    "folder",
    type=click.Path(path_type=Path, file_okay=False),
    help="Write the tables, next roster and certificates here. Needs --club, --term and --year.",
)
@click.option("--club", metavar="NAME", help="Who issues the PDFs.")
@click.option("--term", metavar="N", type=click.IntRange(1, 9998), help="The number of the sheets' term.")
@click.option("--year", metavar="YYYY", type=click.IntRange(1900, 2999), help="The year that it started in.")
@click.option("--date", "day", type=click.DateTime(["%Y-%m-%d"]), help="The PDFs' date, if not today.")
@click.option("--next-plan", type=_PLAN, metavar="A|B", help="The next roster's plan, if it changes.")
def league(
    roster: Path,
    results: Path,
    plan: Plan,
    as_json: bool,
    folder: Path | None,
    club: str | None,
    term: int | None,
    year: int | None,
    day: datetime | None,
    next_plan: Plan | None,
) -> None:
    """Work out the postal league's tables and next roster from two sheets.

    Each sheet is CSV, TSV or xlsx, with its columns in any order:

    \b
      ROSTER   class クラス (1 is the Meijin class, blank a newcomer), seed 順位,
               name 氏名, status 状態 (withdrawn 休場, sanctioned 処置),
               next 次期 (no 不参加)
      RESULTS  leg 期間, black 先手, white 後手,
               winner 勝者 (a name, or unfinished 未了)

    A game with no row is unfinished, or lost by a withdrawn player. If the sheets have faults, all of them
    are listed, nothing else is printed, and the exit status is 1.

    \b
    Examples:
      kiin league roster.csv results.csv
      kiin league 編成表.xlsx 結果.xlsx --plan B --json
      kiin league roster.csv results.csv --pdf out --club 見本将棋会 --term 3 --year 2025
    """
    heading = None
    if folder and club and club.strip() and term and year:
        dated, term_legs = (day or datetime.now().astimezone()).date(), legs(FIRST_EDITION, plan, year)
        heading = Heading(club, term, plan, term_legs, dated, is_final=dated >= term_legs[-1].last_day)
    elif any((folder, club, term, year, day, next_plan)):
        raise click.UsageError("For PDFs, give all of --pdf, --club, --term and --year.")

    language = terminal_language()
    with exit_on_faults(language):
        worked = league_year(roster, results, plan)
        written = (
            write_papers(folder, worked, heading, next_plan or plan, language) if folder and heading else []
        )
    click.echo(league_json(worked) if as_json else "\n".join(league_report(worked, language)))
    if worked.unread_columns:
        click.echo(unread_warning(worked, language), err=True)
    for path in written:
        click.echo(written_notice(str(path), language), err=True)
