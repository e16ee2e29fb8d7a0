"""A chu shogi diploma (免状)."""

from datetime import date

from kiin.presentation.language import Language, phrase
from kiin.presentation.printing.certificate import Certificate, framed_pdf
from kiin.presentation.printing.numerals import kanji_number
from kiin.presentation.printing.paper import words
from kiin.presentation.wording.terms import rank_name

_KANJI_FIGURES = str.maketrans("0123456789", "〇一二三四五六七八九")
_BODY = phrase(
    "has studied chu shogi with devotion and has met our requirements.\nWe hereby confer the rank of {rank}."
)


def diploma_pdf(club: str, name: str, rank: str, day: date, number: int, language: Language) -> bytes:
    kyu = rank.removesuffix("級")
    written = f"{kanji_number(int(kyu))}級" if language == "ja" and kyu != rank else rank_name(rank, language)
    title, distinction, body = (
        words(text, language, rank=written)
        for text in (phrase("Diploma"), phrase("Chu shogi, {rank}"), _BODY)
    )
    figures = str(number).translate(_KANJI_FIGURES) if language == "ja" else str(number)
    serial = words(phrase("No. {number}"), language, number=figures)
    return framed_pdf(Certificate(title, distinction, name, body, day, club, serial), language)
