"""docs/commands.md has every command and option, and the manual's command lines are right calls."""

import re
from pathlib import Path

import click
import pytest

from tests.support.commands import COMMANDS, parse

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGE = (DOCS / "commands.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^### (.*?)\n(.*?)(?=^#|\Z)", PAGE, re.MULTILINE | re.DOTALL))
LINES = sorted(
    line
    for page in DOCS.rglob("*.md")
    for block in re.findall(r"^ *```(?:sh|console)?\n(.*?)```\n", page.read_text("utf-8"), re.M | re.S)
    for line in re.findall(r"(?:^ *|^\$ |&& )(kiin (?!unix)[^&\n]+)", block, re.MULTILINE)
)


def test_each_command_has_a_section():
    assert SECTIONS.keys() == {name for name, each in COMMANDS.items() if not isinstance(each, click.Group)}


@pytest.mark.parametrize("name", SECTIONS)
def test_a_section_names_exactly_the_options_of_its_command(name):
    options = {flag for each in COMMANDS[name].params if isinstance(each, click.Option) for flag in each.opts}
    assert set(re.findall(r"(?<=[` ])--?\w[\w-]*", SECTIONS[name])) == options - {"--data"}


def test_the_commands_said_to_take_a_data_folder_are_those_that_do():
    listed = re.findall(r"^### (.*)", PAGE.partition("## On a club")[2].partition("\n## ")[0], re.MULTILINE)
    assert set(listed) == {name for name, each in COMMANDS.items() if "data" in (p.name for p in each.params)}


@pytest.mark.parametrize("line", dict.fromkeys(LINES))
def test_a_command_line_in_the_manual_is_a_right_call(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert parse(line)[0] in SECTIONS
