"""`kiin check`: replay game records and name what is wrong in them."""

import sys
from collections.abc import Iterator
from functools import partial

import click

from kiin.cli.output import terminal_language
from kiin.cli.record_options import encoding_option, files_argument, json_option, rules_option
from kiin.cli.record_reports import Report, print_reports
from kiin.files.record_file import read_record_file
from kiin.files.record_verdict import judged
from kiin.presentation.language import Language
from kiin.presentation.record_faults import fault_line
from kiin.presentation.record_json import check_json
from kiin.presentation.record_reports import check_report, check_summary
from kiin.records.protocol import Fault, Replay

_FILES_IN_A_SHARE = 50


@click.command()
@files_argument
@json_option
@rules_option
@encoding_option
def check(files: tuple[str, ...], as_json: bool, rules: str | None, encoding: str | None) -> None:
    """Replay game records and find illegal moves.

    Plays the main line of every game in each SGF, KIF, KI2, CSA or USI file. A folder stands for all
    the record files under it. A fault is named on standard error with its file and line, and does not stop
    the other files. Exit status: 0 if all is well, 1 if a file cannot be read or has an illegal move, 2 for
    a wrong call.

    \b
    Examples:
      kiin check game.sgf
      kiin check games
      kiin check --rules postal game.kif
      kiin check --rules lishogi chushogi.kif
      kiin check --json games/*.sgf > report.jsonl
      kiin check --encoding euc-jp old.sgf
    """
    language = terminal_language()
    work = partial(_reports, as_json, rules, encoding, language)
    sound, faulty = print_reports(work, files, as_json, _FILES_IN_A_SHARE)
    if sound + faulty > 1 and not as_json:
        click.echo(check_summary(sound, faulty, language))
    sys.exit(1 if faulty else 0)


def _reports(
    as_json: bool, rules: str | None, encoding: str | None, language: Language, file: str
) -> Iterator[Report]:
    def report(read: Replay | Fault) -> Report:
        game = judged(read, rules) if isinstance(read, Replay) else read
        fault = game.illegal if isinstance(game, Replay) else game
        if as_json:
            text: str | None = check_json(file, game, language)
        else:
            text = check_report(file, game, language) if isinstance(game, Replay) else None
        return Report(text, fault_line(file, fault, language) if fault else None)

    return map(report, read_record_file(file, encoding, rules))
