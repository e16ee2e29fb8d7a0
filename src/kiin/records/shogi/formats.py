"""Shogi's formats, as the catalogue lists them."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from functools import partial

from kiin.records.protocol import Encodings, Fault, RecordFormat, Replay, Unreadable
from kiin.records.shogi.csa_reader import read_csa
from kiin.records.shogi.kif_usual import read_kif
from kiin.records.shogi.record import ShogiRecord
from kiin.records.shogi.replay import SHOGI
from kiin.records.shogi.usi import read_usi
from kiin.records.utf8 import is_mostly_utf8

_TOLD_BY_BYTES = ("utf-8-sig", "utf-8", "ascii", "utf-16", "iso2022-jp-2")
_NOT_UNICODE = ("iso2022-jp-2", "euc-jp", "cp932")
# With fewer, damaged UTF-8 can pass for Shift_JIS.
_ENOUGH = 64
_ENOUGH_FOR_HEADERS = 256
_HEADER_BYTES = 512
_KIF_IN_UTF8 = b"#kif version=2.0 encoding=utf-8"
_EUC_JP = re.compile(rb"(?:[\x01-\x7f]++|[\xa1-\xfe]{2})*+")


def replays(
    read: Callable[[str], Iterator[ShogiRecord | Fault]], replay: Callable[[ShogiRecord], Replay], text: str
) -> Iterator[Replay | Fault]:
    if not text.strip():
        yield Fault("empty_file", 1)
        return
    is_empty = True
    try:
        for record in read(text):
            is_empty = False
            try:
                yield record if isinstance(record, Fault) else replay(record)
            except Unreadable as error:
                yield error.fault
    except Unreadable as error:
        yield error.fault
    else:
        if is_empty:
            yield Fault("not_a_record", 1)


def encodings(data: bytes, is_named_utf8: bool = False) -> Encodings:
    """Shift_JIS with any kanji fits no other encoding, and ruling those out is quicker than weighing it.

    A damaged file fits none at all, and is read as it says or as it begins. A wrong guess could not pass
    unseen, as the moves themselves are Japanese.
    """
    head = data[:40].lower()
    if head.startswith(_KIF_IN_UTF8) and len(data) > _HEADER_BYTES:
        # chardet names none of these for UTF-8, and so does not go on to guess its language.
        return Encodings(_NOT_UNICODE, declared=True, otherwise="utf-8", enough=_ENOUGH_FOR_HEADERS)
    candidates = (*_TOLD_BY_BYTES, *(("utf-16-le", "utf-16-be") if b"\0" in head else ()), "euc-jp")
    if is_named_utf8 or head.startswith(BOM_UTF8) or b"encoding=utf-8" in head:
        return Encodings((*candidates, "cp932"), declared=True, enough=_ENOUGH)
    otherwise = "utf-8-sig" if is_mostly_utf8(data[:_HEADER_BYTES]) else "cp932"
    return Encodings(candidates, declared=True, otherwise=otherwise, enough=_ENOUGH)


def _csa_encodings(data: bytes) -> Encodings:
    """Its moves are ASCII, and chardet cannot weigh a name or two."""
    offered = encodings(data)
    if b"encoding=shift_jis" in data[:40].lower():
        return offered._replace(candidates=tuple(each for each in offered.candidates if each != "euc-jp"))
    # Such bytes are Shift_JIS only if it has no kanji at all.
    return offered._replace(
        declared=False, otherwise="euc-jp" if _EUC_JP.fullmatch(data) else offered.otherwise
    )


def line_starting(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\r\n])[ \t　]*+(?:{pattern})")


KIF = RecordFormat(
    partial(replays, read_kif, SHOGI.replay),
    encodings,
    line_starting(
        r"#KIF|手数--|手合割|.手(?:の持駒)?[：:]|(?:[▲△☗☖]|1[ \t　]++)\d[\d一二三四五六七八九]"
        r"|\d[一二三四五六七八九][歩香銀金飛玉]"
    ),
)
CSA = RecordFormat(
    partial(replays, read_csa, SHOGI.replay),
    _csa_encodings,
    line_starting(r"V[23]\b|N[+-]|PI\b|P1[ +-]|[+-]\d{4}[A-Z]{2}"),
)
USI = RecordFormat(
    partial(replays, read_usi, SHOGI.replay),
    encodings,
    line_starting(r"(?:position +)?(?:startpos|sfen)\b|(?:moves +)?(?:[1-9][a-i]){2}(?!\S)"),
)
