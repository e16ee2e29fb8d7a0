"""`kiin count`: the score of finished games of Go."""

import gc
import sys

import click

from kiin.cli.output import terminal_language
from kiin.cli.record_options import encoding_option, files_argument, json_option, print_json, print_text
from kiin.files.record_count import count_record
from kiin.files.record_file import read_record_file
from kiin.presentation.record_faults import fault_line
from kiin.presentation.record_json import count_json
from kiin.presentation.record_reports import count_report
from kiin.records.protocol import Fault


@click.command()
@files_argument
@json_option
@click.option("--ignore-marks", is_flag=True, help="Work out the dead stones, whatever the record marks.")
@encoding_option
def count(files: tuple[str, ...], as_json: bool, ignore_marks: bool, encoding: str | None) -> None:
    """Count finished games of Go by Japanese rules.

    A stone is dead if it stands on the other side's territory marks (TB and TW). Where a record has none, the
    dead stones are worked out. The recorded result (RE) is never read.

    Exit status: 0 if every game was counted, 1 if one could not be, 2 for a wrong call.

    \b
    Examples:
      kiin count game.sgf
      kiin count --json games/*.sgf > results.jsonl
    """
    # Searching the loaded modules for cycles, again and at exit, is a good part of one game's time.
    gc.freeze()
    language = terminal_language()
    status = 0
    for file in files:
        for game in read_record_file(file, encoding):
            outcome = game if isinstance(game, Fault) else count_record(game, ignore_marks=ignore_marks)
            if isinstance(outcome, Fault):
                if as_json:
                    print_json(count_json(file, outcome, (), language))
                click.echo(fault_line(file, outcome, language), err=True)
                status = 1
            elif as_json:
                print_json(count_json(file, outcome.count, outcome.notes, language))
            else:
                print_text(count_report(file, outcome.game, outcome.count, outcome.notes, language))
    sys.exit(status)
