"""The encodings that an SGF file may be in, by its CA property, and what they do to its escapes."""

import codecs
import re
from encodings import normalize_encoding
from encodings.aliases import aliases

from kiin.records.protocol import Encodings
from kiin.records.sgf.lexicon import AFTER_VALUE
from kiin.records.utf8 import is_mostly_utf8

# Programs that save a file again as Unicode leave its CA as it was.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_JAPANESE = ("cp932", "euc-jp", "iso2022-jp-2")
_UNDECLARED = (*_JAPANESE, "gb18030", "cp949", "cp1252", "cp1251")

# By Python's name for each. Files hold characters from the Windows superset of what they declare.
_DECLARED = {
    **dict.fromkeys(("shift_jis", "cp932", "windows_31j", "x_sjis", "iso2022_jp"), _JAPANESE),
    "euc_jp": ("euc-jp", "cp932"),
    **dict.fromkeys(("gb2312", "gbk", "gb18030"), ("gb18030",)),
    **dict.fromkeys(("euc_kr", "cp949"), ("cp949",)),
    **dict.fromkeys(("big5", "cp950", "big5hkscs"), ("big5",)),
    **dict.fromkeys(("latin_1", "cp1252"), ("cp1252",)),
    **{
        name: (name,)
        for name in (
            *("koi8_r", "koi8_u", "cp866", "cp874", "tis_620"),
            *(f"cp125{part}" for part in (0, 1, 3, 4, 5, 6, 7, 8)),
            *(f"iso8859_{part}" for part in (*range(2, 11), 13, 14, 15, 16)),
        )
    },
}
_CHARSET = re.compile(rb"CA(?<![A-Z]CA)\s*+\[([ -~]{1,40}?)\]")
# The élèn of Hélène is not two of them.
_TWO_WIDE_CHARACTERS = re.compile(rb"(?!(?:[\xc0-\xfe][\x40-\x7e]){2})(?:[\x81-\xfe][\x40-\xfe]){2}")
_RANK = re.compile(rb"R(?<=[BW]R)\[[^\]]{0,8}?([\x81-\xfe][\x40-\xfe])\]")
_RANK_WORDS = {
    word.encode(encoding): encoding
    for encoding, words in {"euc-jp": "段級", "gb18030": "段级", "cp949": "단급", "big5": "段級"}.items()
    for word in words
}
# 互先 and 定先 are left out, as their bytes are the likely Chinese 高黎 and 年黎.
_JAPANESE_WORD = re.compile(
    "勝ち|負け|目半|半目|目勝|中押|投了|持碁|時間切|不戦|[黒白先]番|対局|手合|囲碁|棋院|棋聖|名人|本因坊|大会|選手権"
)
_BEFORE_BRACKET = re.compile(rf"([^\x00-\x7f])(\\?)\](?:{AFTER_VALUE}()|)")


def encodings(data: bytes) -> Encodings:
    """Two names are too little text to tell the East Asian encodings apart, so CA's word is taken."""
    # The Fox server loses bytes from names, and names no CA.
    if is_mostly_utf8(data[: 1 << 20]):
        return Encodings(("utf-16",), declared=True, otherwise="utf-8-sig", enough=8)
    stated = _CHARSET.search(data)
    name = normalize_encoding(stated[1].decode().lower()) if stated else ""
    declared = _DECLARED.get(aliases.get(name, name))
    # Latin-1 is SGF's default, which programs write over any bytes.
    if declared and not (declared == ("cp1252",) and _TWO_WIDE_CHARACTERS.search(data)):
        return Encodings((*declared, *_UNICODE), True)
    hinted = _hinted(data)
    return Encodings((*((hinted,) if hinted else _UNDECLARED), *_UNICODE), False)


def _hinted(data: bytes) -> str | None:
    if (rank := _RANK.search(data)) and rank[1] in _RANK_WORDS:
        return _RANK_WORDS[rank[1]]
    return "euc-jp" if _JAPANESE_WORD.search(data.decode("euc-jp", "replace")) else None


def mended(text: str, encoding: str) -> str:
    """Some programs escape the second byte of 能 or 江, which looks like `\\` or `]`."""
    if codecs.lookup(encoding).name not in ("cp932", "gb18030", "gbk", "big5", "cp950", "big5hkscs"):
        return text

    def mend(found: re.Match[str]) -> str:
        code, is_escaped, ends_value = found[1].encode(encoding, "ignore"), found[2], found[3] is not None
        if code[1:] != b"\\":
            return found[0]
        if is_escaped:
            return f"{found[1]}]" if ends_value else found[0]
        is_listed = text.startswith("[", found.end())
        return found[0] if ends_value or is_listed else (code[:1] + b"]").decode(encoding, "replace")

    return _BEFORE_BRACKET.sub(mend, text)
