import re
from pathlib import Path

from kiin.cli.serve import serve
from kiin.site.variables import KNOWN

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
FIRST_CELLS = " ".join(re.findall(r"^\| (.*?) \|", PAGE, re.MULTILINE))


def test_the_page_and_the_check_for_typos_know_exactly_the_variables_that_are_read():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src").rglob("*.py"))
    read = set(re.findall(r'(?:envvar=|environ(?:ment)?(?:\.get\(|\[))\s*"(KIIN_\w+)"', source))
    assert read == set(KNOWN) == set(re.findall(r"KIIN_\w+", FIRST_CELLS))


def test_the_page_has_exactly_the_options_of_serve():
    options = {name for parameter in serve.params for name in parameter.opts}
    assert set(re.findall(r"--\w[\w-]*", FIRST_CELLS)) == options


def test_the_manual_and_the_shipped_files_name_no_other_variable():
    pages = [ROOT / "docs" / "server.md", ROOT / "docs" / "monitoring.md", *(ROOT / "deploy").iterdir()]
    assert set(re.findall(r"KIIN_\w+", " ".join(each.read_text("utf-8") for each in pages))) <= set(KNOWN)
