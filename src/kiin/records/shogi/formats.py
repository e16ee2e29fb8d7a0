"""Shogi's formats, as the catalogue lists them."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from kiin.records.protocol import Encodings, Fault, RecordFormat, Replay, Unreadable
from kiin.records.shogi.csa_reader import read_csa
from kiin.records.shogi.kif_reader import read_kif
from kiin.records.shogi.record import ShogiRecord
from kiin.records.shogi.replay import SHOGI
from kiin.records.shogi.usi import read_usi

_ENCODINGS = (
    "cp932",
    "euc-jp",
    "iso2022-jp-2",
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
)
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


def _encodings(data: bytes) -> Encodings:
    """A wrong guess could not pass unseen, as the moves themselves are Japanese."""
    # With Shift_JIS on offer, chardet checks a first line that names it and weighs nothing else.
    return Encodings((*_ENCODINGS, "shift_jis"), declared=True)


def _csa_encodings(data: bytes) -> Encodings:
    if b"encoding=shift_jis" in data[:40].lower():
        return Encodings(tuple(each for each in _ENCODINGS if each != "euc-jp"), declared=True)
    # Such bytes are Shift_JIS only if it has no kanji at all, and chardet cannot tell from a name or two.
    unlikely = "cp932" if _EUC_JP.fullmatch(data) else None
    return Encodings(tuple(each for each in _ENCODINGS if each != unlikely), declared=False)


def line_starting(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\r\n])[ \t　]*+(?:{pattern})")


KIF = RecordFormat(
    partial(replays, read_kif, SHOGI.replay),
    _encodings,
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
    _encodings,
    line_starting(r"(?:position +)?(?:startpos|sfen)\b|(?:moves +)?(?:[1-9][a-i]){2}(?!\S)"),
)
