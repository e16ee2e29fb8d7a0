"""A small book's words, kept beside its rules. They are only data: presentation makes sentences of them."""

from typing import NamedTuple, Self


class Words(str):
    """English that carries its own Japanese, and so needs no entry in a gettext catalogue."""

    ja: str

    def __new__(cls, en: str, ja: str) -> Self:
        words = super().__new__(cls, en)
        words.ja = ja
        return words


class Booklet(NamedTuple):
    """`clauses` has each one's title and meaning by its name. `sentences` has one for each new code."""

    title: Words
    clauses: dict[str, tuple[Words, Words]]
    sentences: dict[str, Words]
