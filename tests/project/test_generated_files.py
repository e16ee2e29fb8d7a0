import ast
import gettext
import re
import subprocess
import sys
from collections import Counter
from importlib import import_module
from itertools import combinations
from pkgutil import walk_packages

import pytest

from kiin.catalogue import BOOKLETS
from kiin.presentation import wording
from kiin.presentation.sheet_faults import PHRASES as SHEET_FAULTS
from kiin.presentation.wording import SENTENCES
from tools.translate import DOMAINS, PACKAGE, catalogue_path, phrases, updated

_PLACES = re.compile(r'{\w+(?::,)?}|%\(\w+\)s|data-show="\w+"')


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_phrase_is_compiled_in_japanese_with_the_same_blanks(domain):
    with catalogue_path(domain).with_suffix(".mo").open("rb") as compiled:
        japanese = gettext.GNUTranslations(compiled)._catalog
    found = phrases(domain)
    assert found
    for english, context in found:
        translation = japanese[f"{context}\x04{english}" if context else english]
        assert set(_PLACES.findall(translation)) == set(_PLACES.findall(english)), english


def test_every_ruling_of_the_server_has_a_sentence():
    codes = {
        argument.value
        for package in ("api", "live", "referee", "rulebooks", "services", "storage", "web")
        for path in (PACKAGE / package).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("refusal", "refuse", "Ruling")
        for argument in call.args[:2]
        if isinstance(argument, ast.Constant)
    }
    assert len(codes) > 40
    assert codes <= SENTENCES.keys() | SHEET_FAULTS.keys()


def test_the_migrations_match_the_models():
    script = PACKAGE.parents[1] / "tools" / "migrations.py"
    assert subprocess.run([sys.executable, script, "--check"], capture_output=True).returncode == 0


def test_a_phrase_in_two_catalogues_that_are_read_together_has_one_translation():
    for domains in (
        *combinations([name for name in DOMAINS if name.startswith("django")], 2),
        *combinations(("rulings", "league", "replies", "ranks", "chushogi"), 2),
    ):
        first, second = (
            {(each.id, each.context): each.string for each in updated(name) if each.id} for name in domains
        )
        assert [key for key in first.keys() & second.keys() if first[key] != second[key]] == []


def test_no_two_parts_of_the_wording_give_one_code_a_sentence():
    modules = (each for each in walk_packages(wording.__path__, f"{wording.__name__}.") if not each.ispkg)
    codes = Counter(code for each in modules for code in getattr(import_module(each.name), "SENTENCES", ()))
    codes.update(code for booklet in BOOKLETS.values() for code in booklet.sentences)
    assert [code for code, count in codes.items() if count > 1] == []
