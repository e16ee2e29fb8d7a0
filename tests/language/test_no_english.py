"""No English is left where a member reads Japanese."""

import json
import re
import subprocess
import sys

import pytest
from babel.messages import pofile

from kiin.storage.models import LetterKind
from tests.language import english
from tools.translate import DOMAINS, PACKAGE, catalogue_path

WEB = PACKAGE / "web"
# These quote commands, settings and the syntax of files, in the same letters as the English does.
QUOTING = ("records", "running", "sheets", "terminal")
BLANKS = re.compile(r"{.*?}|%\(\w+\)s|<.*?>")


@pytest.mark.thorough
def test_no_page_form_document_or_letter_has_any(pytestconfig):
    command = [sys.executable, "-m", "tests.language"]
    tour = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, encoding="utf-8")
    assert tour.returncode == 0, tour.stderr
    met = json.loads(tour.stdout)
    assert met["english"] == {}
    assert met["letters"] == sorted(LetterKind.values)
    assert met["read"]["text/html"] > 500
    assert met["read"]["application/pdf"] > 5


@pytest.mark.parametrize("domain", DOMAINS)
def test_no_translation_has_any(domain):
    found = []
    with catalogue_path(domain).open("rb") as file:
        for message in (each for each in pofile.read_po(file) if each.id):
            source, japanese = BLANKS.sub(" ", message.id), BLANKS.sub(" ", message.string)
            if domain in QUOTING and not japanese.isascii():
                japanese = re.sub(
                    "[A-Za-z]+", lambda word, source=source: word[0] * (word[0] not in source), japanese
                )
            found += english.in_text(japanese) if message.string else [message.id]
    assert found == []


@pytest.mark.parametrize(("files", "find"), [("*.html", english.in_template), ("*.js", english.in_script)])
def test_no_template_or_script_has_a_bare_phrase(files, find):
    sources = {str(path.relative_to(WEB)): path.read_text(encoding="utf-8") for path in WEB.rglob(files)}
    assert len(sources) > 40
    assert {name: found for name, source in sources.items() if (found := find(source))} == {}


@pytest.mark.parametrize(
    "planted",
    [
        "<p>あなたの番です。Please wait</p>",
        "<title>lobby</title>",
        '<nav aria-label="main menu"></nav>',
        '<input placeholder="name">',
        '<img alt="board">',
        '<input type="submit" value="send">',
        '<div data-lost="Connection lost"></div>',
        '<script type="application/json">{"notes": ["It is not your turn."]}</script>',
    ],
)
def test_a_phrase_planted_in_a_real_page_is_found(club, planted):
    page = club.visitor(language="ja").get("/sign-in").text
    assert english.in_html(page) == []
    assert len(english.in_html(page.replace("</main>", f"{planted}</main>"))) == 1


@pytest.mark.parametrize(
    ("find", "right", "planted"),
    [
        (english.in_template, '<b>{% translate "Your move" %}</b>', "<b>Your move</b>"),
        (
            english.in_script,
            'throw new Error("No board"); // It is "Your move"',
            'show({ hint: "Your move" });',
        ),
        (english.in_script, 'hint.className = "waiting";', "hint.textContent = `${days} days`;"),
    ],
)
def test_a_phrase_planted_in_a_source_is_found(find, right, planted):
    assert (len(find(right)), len(find(planted))) == (0, 1)
