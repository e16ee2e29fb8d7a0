"""The rulebooks' pages and the glossary name only what exists, and the former leave nothing out."""

import ast
import re
from pathlib import Path

import pytest

from kiin.presentation.wording import BOOKS as BOOK_TEXTS

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
LINK = re.compile(r"\[`(\w+)`\]\(([^)]+)\)")

BOOKS = {
    "ishioto.md": BOOK_TEXTS["ishioto"],
    "league.md": BOOK_TEXTS["postal"],
    "ranks.md": BOOK_TEXTS["chushogi-ranks"],
}
ROWS = [(page, name) for page, book in BOOKS.items() for name in (*book.clauses, *book.readings)]


def text(path):
    return path.read_text(encoding="utf-8")


def rows(page):
    return [line[2:-2].split(" | ") for line in text(DOCS / page).splitlines() if line.startswith("| ")]


def defined_in(path):
    nodes = ast.walk(ast.parse(text(path)))
    return {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}


@pytest.mark.parametrize(("page", "name"), ROWS)
def test_every_clause_and_reading_has_one_row_with_its_code_and_test_or_who_decides(page, name):
    ((_, meaning, code, test),) = [row for row in rows(page) if row[0] == name]
    if code == test == "–":
        assert "decides" in meaning
        return
    assert {path.split("/")[1] for _, path in LINK.findall(code)} == {"src"}
    assert {path.split("/")[1] for _, path in LINK.findall(test)} == {"tests"}


@pytest.mark.parametrize("page", BOOKS)
def test_every_function_and_test_that_the_page_names_is_in_the_file_that_it_links_to(page):
    links = LINK.findall(text(DOCS / page))
    assert [(name, path) for name, path in links if name not in defined_in(DOCS / path)] == []


def test_every_identifier_in_the_glossary_occurs_in_the_source():
    words = {word for path in (ROOT / "src").rglob("*.py") for word in re.findall(r"\w+", text(path))}
    named = {name for row in rows("glossary.md") for name in re.findall(r"`(\w+)`", row[2])}
    assert named
    assert named - words == set()
