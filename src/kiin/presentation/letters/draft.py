"""A letter's parts, before they are set as text or as HTML."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from kiin.presentation.language import Language, filled
from kiin.presentation.wording import citation, sentence
from kiin.rulings import Ruling

words = partial(filled, "letters")


class Headline(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    """`aside` follows in small type, as a citation does."""

    text: str
    aside: str = ""


class Quote(NamedTuple):
    label: str
    text: str


class Listing(NamedTuple):
    label: str
    lines: list[str]


class Board(NamedTuple):
    diagram: str
    picture: bytes
    picture_text: str


class Link(NamedTuple):
    label: str
    address: str


class File(NamedTuple):
    """A PDF to attach."""

    name: str
    data: bytes


Block = Headline | Paragraph | Quote | Listing | Board | Link | File


class Draft(NamedTuple):
    subject: str
    blocks: list[Block]


def ruled(ruling: Ruling, language: Language) -> Paragraph:
    return Paragraph(sentence(ruling, language), citation(replace(ruling, readings=()), language))
