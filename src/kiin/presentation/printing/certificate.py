"""A framed certificate on A4, in columns for Japanese and in lines for English. It knows no rulebook."""

from datetime import date
from itertools import pairwise
from typing import NamedTuple

from kiin.presentation.language import Language
from kiin.presentation.printing import typeface, vertical
from kiin.presentation.printing.frame import GOLD, draw_frame
from kiin.presentation.printing.numerals import era_date
from kiin.presentation.printing.paper import A4_LONG, A4_SHORT, Box, Paper
from kiin.presentation.wording.league.names import day_name

_TOP, _FOOT = 92, A4_SHORT - 92
_SEAL, _SEAL_MARK = 66, 56
_BODY_RIGHT, _BODY_LEFT = 548, 232
_BODY_SPACING = 0.08


class Certificate(NamedTuple):
    """In Japanese each line of `body` is a column, and by custom it has no punctuation."""

    title: str
    distinction: str
    recipient: str
    body: str
    day: date
    issuer: str
    serial: str = ""  # a numbered certificate also has the place for its seal marked


def framed_pdf(certificate: Certificate, language: Language) -> bytes:
    paper = Paper(f"{certificate.title} {certificate.distinction}", language, A4_LONG, A4_SHORT)
    draw_frame(paper)
    (_in_columns if language == "ja" else _in_lines)(paper, certificate)
    return paper.finish()


def _in_columns(paper: Paper, certificate: Certificate) -> None:
    height = _FOOT - _TOP
    vertical.write_column(
        paper, 722, _TOP + 36, certificate.title, 54, 0.9 if len(certificate.title) < 3 else 0.3
    )
    size = min(24, (height - 36) / vertical.length(certificate.distinction, 0.1))
    vertical.write_column(paper, 652, _TOP + 36, certificate.distinction, size, 0.1)
    vertical.write_to_foot(paper, Box(570, _TOP, 56, height - 46), certificate.recipient, 34, 0.18)
    vertical.write_column(paper, 598, _FOOT - 28, "殿", 28, 0)

    columns = certificate.body.splitlines()
    pitch = min(54, (_BODY_RIGHT - _BODY_LEFT) / len(columns))
    size = min(26, pitch / 1.5, *(height / vertical.length(column, _BODY_SPACING) for column in columns))
    first = (_BODY_RIGHT + _BODY_LEFT + pitch * (len(columns) - 1)) / 2
    for number, column in enumerate(columns):
        vertical.write_column(paper, first - number * pitch, _TOP, column, size, _BODY_SPACING)

    vertical.write_column(paper, 196, _TOP + 36, era_date(certificate.day), 19, 0.1)
    # The seal is pressed by hand, under the issuer's name.
    vertical.write_to_foot(paper, Box(104, _TOP, 52, height - _SEAL), certificate.issuer, 26, 0.1)
    if certificate.serial:
        vertical.write_to_foot(paper, Box(707, _TOP, 30, height), certificate.serial, 15, 0.1)
        _mark_seal(paper, 130, _FOOT - _SEAL_MARK / 2)


def _in_lines(paper: Paper, certificate: Certificate) -> None:
    left, width = 130, A4_LONG - 260
    paper.write(Box(left, 92, width, 60), certificate.title, 44)
    paper.write(Box(left, 162, width, 34), certificate.distinction, 22)
    paper.write(Box(left, 222, width, 64), certificate.recipient, 36)
    paper.rule((left + 110, 292), (left + width - 110, 292), 0.7, GOLD)
    lines = [line for text in certificate.body.splitlines() for line in typeface.wrapped(text, 17, width)]
    for number, line in enumerate(lines):
        paper.write(Box(left, 314 + 28 * number, width, 28), line, 17)
    paper.write(Box(left, 430, width, 24), day_name(certificate.day, "en"), 15)
    paper.write(Box(left + _SEAL, 460, width - 2 * _SEAL, 44), certificate.issuer, 22)
    if certificate.serial:
        paper.write(Box(left + width - 100, 92, 100, 20), certificate.serial, 13)
        _mark_seal(paper, left + width - _SEAL_MARK / 2, 476)


def _mark_seal(paper: Paper, across: float, down: float) -> None:
    half = _SEAL_MARK / 2
    corners = [
        (across + x * half, down + y * half) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    ]
    for start, end in pairwise(corners):
        paper.rule(start, end, 0.4, GOLD)
