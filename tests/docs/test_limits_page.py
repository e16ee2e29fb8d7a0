"""docs/limits.md gives the figures that the code has."""

import re
from importlib import import_module
from pathlib import Path

from kiin.services.limits import table

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
ROWS = [line[2:-2].split(" | ") for line in PAGE.splitlines() if re.match(r"\| (?!What \||---)", line)]
NAME = re.compile(r"`(\w+)`(?:\]\(\.\./src/(\S+)\.py\))?")
UNITS = {"K": 1 << 10, "M": 1 << 20, "G": 1 << 30, "minute": 60, "hour": 3600, "day": 86_400}


def figures(text):
    """Each number, with its unit. A constant may also be in megabytes."""
    for digits, unit in re.findall(r"(\d[\d,]*) ?(K|M|G|minute|hour|day)?", text):
        number = int(digits.replace(",", ""))
        yield from {number * UNITS.get(unit, 1)} | ({number} if unit == "M" else set())


def test_every_row_gives_the_value_of_each_limit_that_it_names():
    for *cells, names in ROWS:
        assert NAME.search(names), cells
        for name, path in NAME.findall(names):
            value = getattr(import_module(path.replace("/", ".")) if path else table, name)
            values = {value.most, value.seconds} if isinstance(value, table.Rate) else {value}
            assert values <= set(figures(" | ".join(cells[1:]))), name


def test_every_limit_in_the_table_has_one_row():
    named = [name for row in ROWS for name, path in NAME.findall(row[-1]) if not path]
    units = {"MINUTE", "HOUR", "DAY", "KIB", "MIB"}
    assert sorted(named) == sorted(name for name in vars(table).keys() - units if name.isupper())
