"""`kiin rating`."""

from pathlib import Path

import click

from kiin.cli.output import terminal_language
from kiin.cli.sheets import SHEET, exit_on_faults
from kiin.files.rating import rate_sheets
from kiin.presentation.sheet_ratings import explanations, note_line, ratings_json, ratings_table


@click.command()
@click.argument("members", type=SHEET)
@click.argument("results", type=SHEET)
@click.option("--json", "as_json", is_flag=True, help="Print JSON for programs.")
@click.option("--explain", is_flag=True, help="Show each game's sum and the clause that it rests on.")
def rating(members: Path, results: Path, as_json: bool, explain: bool) -> None:
    """Work out Go ratings and ranks from two sheets, by the Ishioto rules.

    Each sheet is CSV, TSV or xlsx, with its columns in any order:

    \b
      MEMBERS  name 氏名, and rank 段級位 or rating 点数
      RESULTS  date 日付, black 黒, white 白, winner 勝者,
               stones 置石 (0 even, 1 先, 2-9), komi コミ (negative is reverse)

    Games count in date order, and those of one date in the sheet's order. If the sheets have faults, all
    of them are listed, no ratings are printed, and the exit status is 1.

    \b
    Examples:
      kiin rating members.csv results.csv
      kiin rating 会員名簿.xlsx 対局結果.xlsx --explain
      kiin rating members.csv results.csv --json > ratings.json
    """
    language = terminal_language()
    with exit_on_faults(language):
        season = rate_sheets(members, results)
    if note := season.note_on_komi():
        click.echo(note_line(results.name, note, language), err=True)
    if as_json:
        click.echo(ratings_json(season.standings(), season.changes() if explain else None))
        return
    if explain:
        for paragraph in explanations(season.changes(), language):
            click.echo(paragraph)
    click.echo("\n".join(ratings_table(season.standings(), language)))
