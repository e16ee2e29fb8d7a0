"""Shogi's formats, as the catalogue lists them."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from functools import partial

from kiin.records.protocol import Encodings, Fault, RecordFormat, Replay, Unreadable
from kiin.records.shogi.csa_reader import read_csa
from kiin.records.shogi.kif_reader import read_kif
from kiin.records.shogi.record import ShogiRecord
from kiin.records.shogi.replay import SHOGI
from kiin.records.shogi.usi import read_usi

_UNICODE = ("utf-8-sig", "utf-8", "ascii", "utf-16", "utf-16-le", "utf-16-be")
_JAPANESE = ("cp932", "euc-jp", "iso2022-jp-2")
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


def _candidates(data: bytes) -> tuple[str, ...]:
    """The first is how a damaged file is read, so it is the one that the file names."""
    names_utf8 = data.startswith(BOM_UTF8) or b"encoding=utf-8" in data[:40].lower()
    return (*_UNICODE, *_JAPANESE) if names_utf8 else (*_JAPANESE, *_UNICODE)


def _encodings(data: bytes) -> Encodings:
    """A wrong guess could not pass unseen, as the moves themselves are Japanese."""
    # With Shift_JIS on offer, chardet checks a first line that names it and weighs nothing else.
    named = ("shift_jis",) if b"encoding=" in data[:40] else ()
    return Encodings((*_candidates(data), *named), declared=True, is_sampled=True)


def _csa_encodings(data: bytes) -> Encodings:
    declared = b"encoding=shift_jis" in data[:40].lower()
    # Such bytes are Shift_JIS only if it has no kanji at all, and chardet cannot tell from a name or two.
    unlikely = "euc-jp" if declared else "cp932" if _EUC_JP.fullmatch(data) else None
    return Encodings(tuple(each for each in _candidates(data) if each != unlikely), declared, is_sampled=True)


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
