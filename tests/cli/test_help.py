"""The examples in each `--help`. Those on a club are parsed, and the others run. The names are made up."""

import os
import subprocess
import sysconfig

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from kiin.cli import main
from kiin.services.importing.registry import KINDS
from tests.support.commands import COMMANDS, parse

GO = "(;GM[1]SZ[19]KM[6.5]PB[山田]PW[佐藤]{})".format(
    "".join(f";B[{x}{row}];W[{chr(ord(x) + 10)}{row}]" for x in "abc" for row in "abcdefghijklmnopqrs")
)
FINISHED_GO = "(;GM[1]SZ[5]KM[0.5]{};B[];W[])".format("".join(f";B[c{row}];W[d{row}]" for row in "abcde"))
# Both sides push every pawn, and then seven pieces two ranks, which makes 46 moves.
SHOGI = [
    *(move for file in "123456789" for move in (f"{file}g{file}f", f"{file}c{file}d")),
    *(move for file in "1345679" for move in (f"{file}i{file}h", f"{file}a{file}b")),
    *(move for file in "1345679" for move in (f"{file}h{file}g", f"{file}b{file}c")),
]
USI = f"position startpos moves {' '.join(SHOGI)}\n"
CHU_SHOGI = "手合割：平手\n手数----指手----消費時間--\n   1手目 ７八歩兵 （←７九）\n"

SHEETS = {
    "kiin rating": {
        "members.csv 会員名簿.xlsx": "name,rank 山田,初段 佐藤,初段",
        "results.csv 対局結果.xlsx": "date,black,white,stones,komi,winner 2026-04-01,山田,佐藤,0,6.5,山田",
    },
    "kiin ranks": {
        "members.csv 会員名簿.xlsx": "name,rank 山田,初段 佐藤,初段",
        "results.csv 対局結果.xlsx": "date,black,white,handicap,winner 2026-04-01,山田,佐藤,平手,山田",
    },
    "kiin league": {
        "roster.csv 編成表.xlsx": "class,seed,name 1,1,山田 1,2,佐藤",
        "results.csv 結果.xlsx": "leg,black,white,winner 1,山田,佐藤,山田",
    },
}


def examples(name):
    printed = CliRunner().invoke(main, [*name.split()[1:], "--help"]).output
    return [line.strip() for line in printed.partition("Examples:\n")[2].partition("\n\n")[0].splitlines()]


def is_on_a_club(line):
    """Each such command takes --data."""
    named = (command for name, command in COMMANDS.items() if f"{line} ".startswith(f"{name} "))
    return any(parameter.name == "data" for command in named for parameter in command.params)


EXAMPLES = sorted({line for name in COMMANDS for line in examples(name)})


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    (folder / "games.usi").write_text(USI * 3)
    for to in ("kif", "csa"):
        arguments = [folder / "games.usi", "--game", "1", "--to", to, "-o", folder / f"game.{to}"]
        assert CliRunner().invoke(main, ["convert", *map(str, arguments)]).exit_code == 0
    return {path.name: path.read_bytes() for path in folder.iterdir()} | {
        "old.sgf": GO.encode("euc-jp"),
        "chushogi.kif": CHU_SHOGI.encode("cp932"),
        "games/finished.sgf": FINISHED_GO.encode(),
    }


def write_sheets(folder, command):
    for names, text in SHEETS.get(command, {}).items():
        csv, xlsx = names.split()
        (folder / csv).write_text("\n".join(text.split()), encoding="utf-8")
        book = Workbook()
        for row in text.split():
            book.active.append(row.split(","))
        book.save(folder / xlsx)


def contents(folder):
    """Each file that has something in it, with the time that it was written."""
    return {(each, each.stat().st_mtime_ns) for each in folder.rglob("*.*") if each.stat().st_size}


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_has_examples_of_its_own_command(name):
    assert examples(name)
    assert [line for line in examples(name) if not f"{line} ".startswith(f"{name} ")] == []


@pytest.mark.parametrize("line", [line for line in EXAMPLES if is_on_a_club(line)])
def test_an_example_on_a_club_is_a_right_call(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name, values = parse(line)
    assert name != "kiin import" or values["kind"] in KINDS


@pytest.mark.parametrize("line", [line for line in EXAMPLES if not is_on_a_club(line)])
def test_an_example_that_needs_no_server_works_in_a_shell(line, records, tmp_path):
    command = " ".join(line.split()[:2])
    (tmp_path / "games").mkdir()
    for name, data in (
        records | {"game.sgf": (FINISHED_GO if command == "kiin count" else GO).encode()}
    ).items():
        (tmp_path / name).write_bytes(data)
    write_sheets(tmp_path, command)
    before = contents(tmp_path)

    path = os.pathsep.join((sysconfig.get_path("scripts"), os.environ["PATH"]))
    done = subprocess.run(
        line, shell=True, cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout or contents(tmp_path) - before
