"""`kiin ranks`."""

from pathlib import Path

import click

from kiin.cli.output import terminal_language
from kiin.cli.sheets import SHEET, exit_on_faults
from kiin.files.ranks import rank_sheets
from kiin.presentation.sheet_ranks import proofs, ranks_json, ranks_table, record_warnings


@click.command()
@click.argument("members", type=SHEET)
@click.argument("results", type=SHEET)
@click.option("--json", "as_json", is_flag=True, help="Print JSON for programs.")
@click.option(
    "--explain", is_flag=True, help="Add why each other game did not count, and the proofs to JSON."
)
def ranks(members: Path, results: Path, as_json: bool, explain: bool) -> None:
    """Work out chu shogi ranks, with the games and clause behind each, from two sheets.

    Each sheet is CSV, TSV or xlsx, with its columns in any order:

    \b
      MEMBERS  name 氏名, rank 段級位 (blank for a newcomer)
      RESULTS  date 日付, black 下手 or 先手, white 上手 or 後手, handicap 手合,
               winner 勝者 (a name, or draw 引き分け)
               and, if you wish: event 大会,
               kind 種別 (correspondence, meeting, approved, recognised or casual),
               record 棋譜 (a file, which is replayed), foul 反則 (yes),
               ruling 裁定 (yes or no, on a foul or a faulty record)

    Games count in date order, and those of one date in the sheet's order. If the sheets have faults, all
    of them are listed, no ranks are printed, and the exit status is 1.

    \b
    Examples:
      kiin ranks members.csv results.csv
      kiin ranks 会員名簿.xlsx 対局結果.xlsx --explain
      kiin ranks members.csv results.csv --json > ranks.json
    """
    language = terminal_language()
    with exit_on_faults(language):
        register = rank_sheets(members, results)
    if as_json:
        click.echo(ranks_json(register, with_proofs=explain))
    else:
        click.echo(
            "\n".join([*proofs(register, language, with_uncounted=explain), *ranks_table(register, language)])
        )
    for warning in record_warnings(register, language):
        click.echo(warning, err=True)
