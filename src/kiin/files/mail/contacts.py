"""The lines of a signature that has no rule above it, and that an opponent was not meant to get."""

import re
import unicodedata

_LONGEST = 200
_DASH = "[-−‐―ー]"
_LABEL = (
    r"(?:tel|fax|phone|mobile|cell|e-?mail|mail|address|電話(?:番号)?|携帯(?:電話)?|自宅|住所|連絡先"
    r"|メール(?:アドレス)?|☎|℡|✉)[ .:/&・]*"
)
_PHONE = rf"(?:\+\d|\(?0)(?:(?:{_DASH}|[ ().]){{0,2}}\d){{9,12}}"
_MAILBOX = r"<?[a-z0-9._+-]+@[a-z0-9.-]+>?"
_NAME = r"[一-龥々﨑ァ-ヶー ]{2,12}"
_TOWN = r"(?:東京都|北海道|京都府|大阪府|[一-龥]{2,3}県) ?\S{1,8}[市区町村郡]"
# In prose, which may be wrapped anywhere, a particle or an ending stands next to the number.
_STREET = rf"{_TOWN}\S{{0,14}} ?(?<![はがをにでともへの、\d])\d+(?:{_DASH}\d|丁目|番)(?!\d*[ぁ-ん目勝日])"
_NUMBERS = re.compile(rf"(?:{_NAME})?(?:(?:{_LABEL}){{0,2}}(?:{_PHONE}|{_MAILBOX})[ /,、]*){{1,3}}", re.I)
_HOME = re.compile(rf"(?:{_LABEL})?(?:〒 ?\d{{3}}|\d{{3}}{_DASH}\d{{4}}(?: |$)|{_STREET})", re.I)
_SENTENCE = re.compile("[でま]す|ました|ません|ください|[。?!]|、$")


def without_contacts(text: str) -> str:
    """A sentence that gives a number or an address is the sender's own choice, and stays."""
    return "\n".join(line for line in text.split("\n") if not _is_contact(line))


def _is_contact(line: str) -> bool:
    if len(line) > _LONGEST:
        return False
    plain = " ".join(unicodedata.normalize("NFKC", line).split())
    return bool(_NUMBERS.fullmatch(plain) or (_HOME.match(plain) and not _SENTENCE.search(plain)))
