"""The rulebook's page and the glossary name only what exists, and the former leaves nothing out."""

import ast
import re
from pathlib import Path

import pytest

from kiin.rulebooks.ishioto import clauses
from kiin.rulings import Clause

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
LINK = re.compile(r"\[`(\w+)`\]\(([^)]+)\)")

CLAUSES = [clause.name for clause in vars(clauses).values() if isinstance(clause, Clause)]
READINGS = [f"G{number}" for number in range(1, 16)]


def text(path):
    return path.read_text(encoding="utf-8")


def rows(page):
    return [line[2:-2].split(" | ") for line in text(DOCS / page).splitlines() if line.startswith("| ")]


def defined_in(path):
    nodes = ast.walk(ast.parse(text(path)))
    return {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}


@pytest.mark.parametrize("name", [*CLAUSES, *READINGS])
def test_every_clause_and_reading_has_one_row_with_its_code_and_its_test(name):
    ((_, _, code, test),) = [row for row in rows("ishioto.md") if row[0] == name]
    assert {path.split("/")[1] for _, path in LINK.findall(code)} == {"src"}
    assert {path.split("/")[1] for _, path in LINK.findall(test)} == {"tests"}


def test_every_function_and_test_that_the_page_names_is_in_the_file_that_it_links_to():
    links = LINK.findall(text(DOCS / "ishioto.md"))
    assert [(name, path) for name, path in links if name not in defined_in(DOCS / path)] == []


def test_every_identifier_in_the_glossary_occurs_in_the_source():
    words = {word for path in (ROOT / "src").rglob("*.py") for word in re.findall(r"\w+", text(path))}
    named = {name for row in rows("glossary.md") for name in re.findall(r"`(\w+)`", row[2])}
    assert named
    assert named - words == set()
