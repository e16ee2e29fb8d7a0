"""`kiin check`: replay game records and name what is wrong in them."""

import gc
import sys

import click

from kiin.cli.output import terminal_language
from kiin.cli.record_options import (
    encoding_option,
    files_argument,
    json_option,
    print_json,
    print_text,
    rules_option,
)
from kiin.files.record_file import read_record_file
from kiin.files.record_verdict import judged
from kiin.presentation.record_faults import fault_line
from kiin.presentation.record_json import check_json
from kiin.presentation.record_reports import check_report, check_summary
from kiin.records.protocol import Replay


@click.command()
@files_argument
@json_option
@rules_option
@encoding_option
def check(files: tuple[str, ...], as_json: bool, rules: str | None, encoding: str | None) -> None:
    """Replay game records and find illegal moves.

    Plays the main line of every game in each SGF, KIF, KI2, CSA or USI file. A fault is named on standard
    error with its file and line, and does not stop the other files. Exit status: 0 if all is well, 1 if a
    file cannot be read or has an illegal move, 2 for a wrong call.

    \b
    Examples:
      kiin check game.sgf
      kiin check --rules postal game.kif
      kiin check --rules lishogi chushogi.kif
      kiin check --json games/*.sgf > report.jsonl
      kiin check --encoding euc-jp old.sgf
    """
    # By default the collector runs in the middle of most games, and finds nothing: trees have no cycles.
    gc.set_threshold(20_000)
    language = terminal_language()
    sound = faulty = 0
    for file in files:
        for read in read_record_file(file, encoding, rules):
            game = judged(read, rules) if isinstance(read, Replay) else read
            if as_json:
                print_json(check_json(file, game, language))
            elif isinstance(game, Replay):
                print_text(check_report(file, game, language))
            if fault := game.illegal if isinstance(game, Replay) else game:
                click.echo(fault_line(file, fault, language), err=True)
                faulty += 1
            else:
                sound += 1
    if sound + faulty > 1 and not as_json:
        print_text(check_summary(sound, faulty, language))
    sys.exit(1 if faulty else 0)
