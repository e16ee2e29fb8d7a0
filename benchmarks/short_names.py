"""How often two short names come through each encoding intact, in files with no other text to go by.

Usage: python -m benchmarks.short_names

The names are drawn from the lists of Faker, which is installed separately.
"""

import random
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from kiin.files.record_file import read_record_data
from kiin.files.text import decode

PAIRS = 300
# A locale, an encoding, and the name that a file declares it by.
CASES = (
    ("ja_JP", "utf-8", "UTF-8"),
    ("ja_JP", "utf-16", "UTF-16"),
    ("ja_JP", "cp932", "Shift_JIS"),
    ("ja_JP", "euc-jp", "EUC-JP"),
    ("zh_CN", "gbk", "gb2312"),
    ("ko_KR", "cp949", "EUC-KR"),
    ("fr_FR", "cp1252", "ISO-8859-1"),
    ("ru_RU", "cp1251", "windows-1251"),
)
_MOVES = ";B[pd];W[dp];B[pp];W[dd])"
SGF_FILES = {
    "declared.sgf": "(;GM[1]CA[{charset}]SZ[19]PB[{0}]PW[{1}]KM[6.5]RE[B+R]" + _MOVES,
    "undeclared.sgf": "(;GM[1]FF[4]SZ[19]PB[{0}]PW[{1}]KM[6.5]RE[B+R]" + _MOVES,
}
JAPANESE_FILES = {
    "game.kif": "先手：{0}\n後手：{1}\n1 ７六歩(77)\n",
    "game.csa": "V2.2\nN+{0}\nN-{1}\nPI\n+\n+7776FU\n",
    "members.csv": "name,rank\n{0},3k\n{1},1d\n",
}


def pairs(locale: str, encoding: str) -> Iterator[tuple[str, str]]:
    """A surname alone and a full name, which are not both ASCII."""
    people, chance = import_module(f"faker.providers.person.{locale}").Provider, random.Random(1)
    surnames, given = list(people.last_names), list(people.first_names)
    while True:
        alone, surname, first = *chance.choices(surnames, k=2), chance.choice(given)
        pair = alone, f"{surname}{first}" if len(surname) < 4 else f"{first} {surname}"
        with suppress(UnicodeError):
            if not "".join(pair).encode(encoding).isascii():
                yield pair


def is_intact(file: str, text: str, encoding: str, names: tuple[str, str]) -> bool:
    if file.endswith(".csv"):
        return decode(text.encode(encoding)) == text
    (game,) = read_record_data(file, text.encode(encoding))
    return (getattr(game, "black", None), getattr(game, "white", None)) == names


if __name__ == "__main__":
    for locale, encoding, charset in CASES:
        for file, form in (SGF_FILES | (JAPANESE_FILES if locale == "ja_JP" else {})).items():
            right = sum(
                is_intact(file, form.format(*names, charset=charset), encoding, names)
                for _, names in zip(range(PAIRS), pairs(locale, encoding), strict=False)
            )
            print(f"{locale} {charset} {file}: {right} of {PAIRS}")
