"""docs/adding-a-rulebook.md, followed to the letter in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs" / "adding-a-rulebook.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^`(\S+)`\n\n```(\w+)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def patched(source, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != mark) for mark in "+-")
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def test_the_example_touches_only_its_own_module_and_the_catalogue():
    assert 2 * len(BLOCKS) == PAGE.count("```")
    is_there = {name: (ROOT / name).exists() for name, _, _ in BLOCKS if not name.startswith("tests/")}
    assert is_there == {"src/kiin/rulebooks/midori.py": False, "src/kiin/catalogue/__init__.py": True}


def test_the_example_passes_its_own_tests(tmp_path):
    for folder in ("src", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("pyproject.toml", "tests/conftest.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    for name, kind, text in BLOCKS:
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        if kind == "diff":
            text = patched(path.read_text(encoding="utf-8"), text)
        path.write_text(text, encoding="utf-8")

    environment = os.environ | {"PYTHONPATH": str(tmp_path / "src")}
    done = subprocess.run(
        [sys.executable, "-m", "pytest"], cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
