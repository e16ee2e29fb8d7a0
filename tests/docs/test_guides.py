"""The guides name the buttons as the pages do, and every link in the manual leads somewhere."""

import gettext
import re
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
GUIDES = sorted(each.name.removesuffix(".ja.md") for each in (ROOT / "docs" / "guides").glob("*.ja.md"))
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def in_bold(name):
    return set(re.findall(r"\*\*(.+?)\*\*", prose(ROOT / "docs" / "guides" / name), re.DOTALL))


def links(page):
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.fixture(scope="module")
def translations():
    found = defaultdict(set)
    for path in (ROOT / "src").rglob("*.mo"):
        with path.open("rb") as compiled:
            for key, japanese in gettext.GNUTranslations(compiled)._catalog.items():
                found[key.rpartition("\x04")[2]].add(japanese)
    return found


@pytest.mark.parametrize("guide", GUIDES)
def test_a_guide_names_the_same_real_buttons_in_both_languages(guide, translations):
    english, japanese = in_bold(f"{guide}.md"), in_bold(f"{guide}.ja.md")
    assert english
    assert {name for name in english if not translations[name] & japanese} == set()
    assert japanese.difference(*(translations[name] for name in english)) == set()


@pytest.mark.parametrize("guide", GUIDES)
def test_a_guide_links_to_the_same_places_in_both_languages(guide):
    english, japanese = (
        {(path.replace(".ja.md", ".md"), anchor) for path, anchor in links(ROOT / "docs" / "guides" / name)}
        for name in (f"{guide}.md", f"{guide}.ja.md")
    )
    assert english == japanese


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    broken = [
        (page.name, path, anchor)
        for page in PAGES
        for path, anchor in links(page)
        if not (target := page.parent / (path or page.name)).exists()
        or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readmes_list_every_page():
    listed = {ROOT / path for page in ROOT.glob("README*.md") for path, _ in links(page)}
    assert set(PAGES) - listed == set()
