"""The functions that docs/architecture.md leads a reader through."""

import re
from pathlib import Path
from pkgutil import resolve_name

import kiin

PAGE = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text(encoding="utf-8")
LAYERS = {each.name for each in Path(kiin.__file__).parent.iterdir()}


def test_each_name_on_the_way_of_a_move_exists():
    section = PAGE.partition("## The life of a move")[2].partition("\n## ")[0]
    names = set(re.findall(r"`(\w+(?:\.\w+)+)`", section)) - {"kiin.services"}
    assert len(names) > 20
    for name in names:
        assert resolve_name(f"kiin.{name}" if name.split(".")[0] in LAYERS else f"kiin.services.{name}")
