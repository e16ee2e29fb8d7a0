"""Completion in real shells, set up by the lines that docs/commands.md gives."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
SET_UP = {shell: line for line, shell in re.findall(r"`(eval [^`]*_COMPLETE=(\w+)_source[^`]*)`", PAGE)}
ENVIRONMENT = os.environ | {"PATH": os.pathsep.join((sysconfig.get_path("scripts"), os.environ["PATH"]))}

# What each shell does at a Tab. In zsh, the two functions that would offer the words print them.
TAB = {
    "bash": """{set_up}
        COMP_WORDS=({typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        [[ $(complete -p kiin) =~ -F\\ ([^ ]+) ]] && ${{BASH_REMATCH[1]}} kiin
        printf '%s\\n' "${{COMPREPLY[@]}}"
    """,
    "zsh": """autoload compinit; compinit -D -u; {set_up}
        compadd() {{ print -l -- ${{(P)@[-1]}} }}; _describe() {{ print -l -- ${{(P)3}} }}
        words=({typed}); CURRENT=$#words; $_comps[kiin]
    """,
    "fish": "{set_up}; complete --do-complete '{typed}'",
}


@pytest.mark.parametrize("shell", TAB)
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("kiin co", {"convert", "count"}),
        ("kiin --v", {"--version"}),
        ("kiin member t", {"token"}),
        ("kiin convert game.csa --to kif", {"kif", "kifu"}),
    ],
)
def test_a_shell_completes_commands_options_and_choices(shell, typed, offered, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not on PATH")
    script = TAB[shell].format(set_up=SET_UP[shell], typed=typed)
    done = subprocess.run(
        [shell, "-c", script],
        env=ENVIRONMENT | {"HOME": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
    )
    assert set(re.findall(r"^[\w-]+", done.stdout, re.MULTILINE)) == offered, done.stderr


def test_the_shell_is_left_to_offer_files_and_folders():
    asked = {"_KIIN_COMPLETE": "bash_complete", "COMP_WORDS": "kiin check ga", "COMP_CWORD": "2"}
    assert subprocess.run(["kiin"], env=ENVIRONMENT | asked, capture_output=True).stdout.split() == [
        b"file,ga"
    ]


@pytest.mark.parametrize(
    ("arguments", "variables"),
    [(["--help"], {}), ([], {"_KIIN_COMPLETE": "bash_complete", "COMP_WORDS": "kiin ", "COMP_CWORD": "1"})],
)
def test_listing_the_commands_imports_none_of_them_and_no_django(arguments, variables):
    environment = ENVIRONMENT | variables | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(["kiin", *arguments], env=environment, capture_output=True, encoding="utf-8")
    assert "serve" in done.stdout
    assert set(re.findall(r"\| +((?:kiin|django)\S*)", done.stderr)) == {"kiin", "kiin.cli"}
