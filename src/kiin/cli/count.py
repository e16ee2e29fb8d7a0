"""`kiin count`: the score of finished games of Go."""

import sys
from collections.abc import Iterator
from functools import partial

import click

from kiin.cli.output import terminal_language
from kiin.cli.record_options import encoding_option, files_argument, json_option
from kiin.cli.record_reports import Report, print_reports
from kiin.files.record_count import count_record
from kiin.files.record_file import read_record_file
from kiin.presentation.language import Language
from kiin.presentation.record_faults import fault_line
from kiin.presentation.record_json import count_json
from kiin.presentation.record_reports import count_report
from kiin.records.protocol import Fault

# Working out dead stones takes as long as checking dozens of games.
_FILES_IN_A_SHARE = 5


@click.command()
@files_argument
@json_option
@click.option("--ignore-marks", is_flag=True, help="Work out the dead stones, whatever the record marks.")
@encoding_option
def count(files: tuple[str, ...], as_json: bool, ignore_marks: bool, encoding: str | None) -> None:
    """Count finished games of Go by Japanese rules.

    A stone is dead if it stands on the other side's territory marks (TB and TW). Where a record has none, the
    dead stones are worked out. The recorded result (RE) is never read. A folder stands for all the
    record files under it.

    Exit status: 0 if every game was counted, 1 if one could not be, 2 for a wrong call.

    \b
    Examples:
      kiin count game.sgf
      kiin count --json games/*.sgf > results.jsonl
    """
    work = partial(_reports, as_json, ignore_marks, encoding, terminal_language())
    _, faulty = print_reports(work, files, as_json, _FILES_IN_A_SHARE)
    sys.exit(1 if faulty else 0)


def _reports(
    as_json: bool, ignore_marks: bool, encoding: str | None, language: Language, file: str
) -> Iterator[Report]:
    for game in read_record_file(file, encoding):
        outcome = game if isinstance(game, Fault) else count_record(game, ignore_marks=ignore_marks)
        if isinstance(outcome, Fault):
            text = count_json(file, outcome, (), language) if as_json else None
            yield Report(text, fault_line(file, outcome, language))
        elif as_json:
            yield Report(count_json(file, outcome.count, outcome.notes, language), None)
        else:
            yield Report(count_report(file, outcome.game, outcome.count, outcome.notes, language), None)
