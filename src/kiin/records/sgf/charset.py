"""The encodings that an SGF file may be in, by its CA property."""

import re
from encodings import normalize_encoding
from encodings.aliases import aliases

from kiin.records.protocol import Encodings

# Programs that save a file again as Unicode leave its CA as it was.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_JAPANESE = ("cp932", "euc-jp", "iso2022-jp-2")
_UNDECLARED = (*_JAPANESE, "gb18030", "cp949", "cp1252")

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


def encodings(data: bytes) -> Encodings:
    """Two names are too little text to tell the East Asian encodings apart, so CA's word is taken."""
    stated = _CHARSET.search(data)
    name = normalize_encoding(stated[1].decode().lower()) if stated else ""
    declared = _DECLARED.get(aliases.get(name, name))
    return Encodings((*(declared or _UNDECLARED), *_UNICODE), declared is not None)
