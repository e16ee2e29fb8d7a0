"""Bytes to text, for the character sets that mail programs declare and then overstep."""

import codecs

from kiin.files.text import decode

_WINDOWS_EXTRAS = "kiin-windows-jis"
_JIS = "iso2022_jp_ext"
# Programs name the standard and write Windows' superset of it.
_SUPERSETS = {
    **dict.fromkeys(("shift_jis", "shift-jis", "sjis", "x-sjis", "windows-31j", "x-ms-cp932"), "cp932"),
    **dict.fromkeys(("iso-2022-jp", "csiso2022jp", "iso-2022-jp-ms", "cp50220", "cp50221"), _JIS),
    **dict.fromkeys(("", "us-ascii", "unknown-8bit"), ""),
    "euc-jp": "euc_jis_2004",
}
# Python's own codecs, which no mail is written in. The first two take quadratic time.
_NOT_FOR_MAIL = frozenset({"punycode", "idna", "unicode-escape", "raw-unicode-escape"})
_MOST_SNIFFED_BYTES = 200_000


def text_of(data: bytes, charset: str | None) -> str:
    """Raises UnicodeError. Bytes that belie their label are read as those of a file would be."""
    label = (charset or "").lower()
    # JIS is what Japanese programs send when they declare nothing, and it includes ASCII.
    codec = _SUPERSETS.get(label, label) or (_JIS if data.isascii() else "utf-8")
    if codec == _JIS and (data.isascii() or b"\x1b" in data):
        shifted = data.replace(b"\x0e", b"\x1b(I").replace(b"\x0f", b"\x1b(B")
        return shifted.decode(_JIS, _WINDOWS_EXTRAS)
    try:
        if codecs.lookup(codec).name not in _NOT_FOR_MAIL:
            return data.decode(codec)
    except (LookupError, ValueError):
        pass
    if len(data) > _MOST_SNIFFED_BYTES:
        raise UnicodeError("too long to tell its encoding")
    return decode(data)


def _as_windows_reads(error: UnicodeError) -> tuple[str, int]:
    """①, ㈱ and 髙 sit in rows that JIS leaves empty, where Shift_JIS has them. Anything else is 〓."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    unknown = error.object[error.start : error.end]
    if len(unknown) == 2 and unknown.isascii():
        row, cell = unknown
        lead = (row + 1) // 2 + (0x70 if row <= 0x5E else 0xB0)
        trail = cell + (0x7E if row % 2 == 0 else 0x20 if cell >= 0x60 else 0x1F)
        unknown = bytes((lead, trail))
    text = unknown.decode("cp932", "replace")
    return text if len(text) == 1 and text != "\ufffd" else "〓", error.end


codecs.register_error(_WINDOWS_EXTRAS, _as_windows_reads)
