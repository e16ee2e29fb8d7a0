"""The parts of a signature that has no rule above it, and that an opponent was not meant to get."""

import re
import unicodedata
from collections.abc import Callable

from kiin.files.mail.sentences import narrowed

Matters = Callable[[str], bool]

_LONGEST = 200
_DASH = "[-−‐―ーｰ]"
_LABEL = (
    r"(?:tel|fax|phone|mobile|cell|e-?mail|mail|address|電話(?:番号)?|携帯(?:電話)?|自宅|住所|連絡先"
    r"|メール(?:アドレス)?|☎|℡|✉)[ .:/&・]*"
)
_DIGIT = rf"(?:(?:{_DASH}|[ ().]){{0,2}}\d)"
_PHONE = rf"(?:(?:\+|00)\d{_DIGIT}{{9,12}}|\(?0{_DIGIT}{{9,10}})"
_MAILBOX = r"<?[a-z0-9._+-]+@[a-z0-9.-]+>?"
_NAME = r"[一-龥々﨑ァ-ヶー ]{2,12}"
_TOWN = r"(?:東京都|北海道|京都府|大阪府|[一-龥]{2,3}県) ?\S{1,8}[市区町村郡]"
# In prose, which may be wrapped anywhere, a particle or an ending stands next to the number.
_STREET = rf"{_TOWN}\S{{0,14}} ?(?<![はがをにでともへの、\d])\d+(?:{_DASH}\d|丁目|番)(?!\d*[ぁ-ん目勝日])"
_PLACE = rf"(?:〒 ?\d{{3}}|\d{{3}}{_DASH}\d{{4}}(?= |$)|{_STREET})"
_NUMBERS = re.compile(
    rf"(?P<name>{_NAME})?\(?(?:(?:{_LABEL}){{0,2}}(?:{_PHONE}|{_MAILBOX})[ /,、]*){{1,3}}\)?", re.I
)
_HOME = re.compile(rf"\(?(?:{_LABEL})?{_PLACE}", re.I)
# The 2-6 金 of 見本2-6 金子荘 is no move.
_HOUSE_NUMBER = re.compile(rf"(?:{_PLACE}|(?<=[一-龥ぁ-ヶ])\d+(?={_DASH}|の))(?:{_DASH}|[\dの])*")
_LINK = re.compile(r"https?://[!-~]+(?<!\?)\s*", re.I)
_START = re.compile(
    rf"(?:(?<=[ 、,。])|(?=\())\(?(?:{_LABEL}){{0,2}}(?:{_PHONE}|{_MAILBOX}|{_PLACE}|https?://)", re.I
)
_SENTENCE = re.compile("[でま]す|ました|ません|ください|[。?!]|、$")


def without_contacts(text: str, matters: Matters) -> str:
    """`matters` tells the words that bear on the game. They stay, whatever else is on their line.

    So does a sentence that gives a number or an address, which is the sender's own choice.
    """
    parts = (part for line in text.split("\n") for part in _parts(line, matters))
    return "\n".join(part for part in parts if not _is_contact(part, matters))


def _parts(line: str, matters: Matters) -> tuple[str, ...]:
    """A move and the contacts or the link after it are read as two lines."""
    if len(line) <= _LONGEST and (found := _START.search(narrowed(line))):
        words, rest = line[: found.start()], line[found.start() :]
        if (_LINK.fullmatch(rest) or _is_contact(rest, matters)) and matters(words):
            return words.rstrip(), rest
    return (line,)


def _is_contact(line: str, matters: Matters) -> bool:
    if len(line) > _LONGEST:
        return False
    plain = " ".join(unicodedata.normalize("NFKC", line).split())
    if numbers := _NUMBERS.fullmatch(plain):
        return not matters(numbers["name"] or "")
    return bool(_HOME.match(plain)) and not (
        _SENTENCE.search(plain) or matters(_HOUSE_NUMBER.sub(" ", plain))
    )
