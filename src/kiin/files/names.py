"""What may be a member's name, and when two names are one person's."""

import re
import unicodedata
from collections.abc import Iterable

from kiin.rulings import refusal

MOST_CHARACTERS = 40

# Not \s, which also takes in control characters such as the record separator.
_WHITE_SPACE = re.compile("[\t\n\r \xa0\u1680\u2000-\u200a\u202f\u205f\u3000]+")
_SELECTOR = "[\ufe00-\ufe0f\U000e0100-\U000e01ef]"
# After a kanji, a variation selector picks the form that a family uses. Anywhere else it only hides.
_KANJI_FORM = re.compile(f"(?<=[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]){_SELECTOR}")
_UNSEEN_CATEGORIES = frozenset({"Cc", "Cf", "Cn", "Cs", "Zl", "Zp"})
# Unicode files these as letters, marks or symbols, yet they draw nothing.
_BLANK = re.compile(f"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0\ufffc]|{_SELECTOR}")
# Forms of one kanji, or kanji that are often written for each other in names.
_VARIANT_GROUPS = (
    "高髙 崎﨑嵜碕 辺邊邉 斎斉齋齊 沢澤 浜濱濵 島嶋嶌 吉𠮷 広廣 国國 桜櫻 竜龍 滝瀧 徳德 恵惠 真眞 栄榮 "
    "富冨 峰峯 柳栁 桑桒 館舘 野埜 淵渕渊 藪薮籔 瀬瀨 黒黑 関關 条條 蔵藏 寿壽 実實 礼禮 万萬 与與 円圓 "
    "会會 学學 岳嶽 巌巖 亀龜 塩鹽 横橫 薫薰 呉吳 橋槗 桧檜 曽曾 槙槇 増增 荘莊 伝傳 稲稻 穂穗 将將 戦戰"
)
_VARIANTS = {kanji: f"[{group}]" for group in _VARIANT_GROUPS.split() for kanji in group}
_USUAL_KANJI = {ord(kanji): group[0] for group in _VARIANT_GROUPS.split() for kanji in group}
# In a shorter name, one character is too much of it to be a slip.
_SHORTEST_WITH_A_SLIP = 3


def name_key(name: str) -> str:
    """Equal for two spellings of one name. Different kanji stay different: 髙橋 is not 高橋."""
    folded = unicodedata.normalize("NFKC", _KANJI_FORM.sub("", name)).casefold()
    return "".join(unicodedata.normalize("NFKC", folded).split())


class NearNames:
    """Finds a name that is a slip away from another, in a time that does not grow with their number."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {form: name for name in names for form in _forms(name)}

    def find(self, name: str) -> str | None:
        if not self._names:
            return None
        return next(filter(None, map(self._names.get, _forms(name))), None)


def _forms(name: str) -> list[str]:
    """Two names share one if a character is wrong, missing or out of place, or kanji are in other forms."""
    key = name_key(name).translate(_USUAL_KANJI)
    if len(key) < _SHORTEST_WITH_A_SLIP:
        return [key]
    return [key, *(key[:at] + key[at + 1 :] for at in range(len(key)))]


def forms_of(character: str) -> str:
    """Itself, among a kanji's other common forms."""
    return _VARIANTS[character][1:-1] if character in _VARIANTS else character


def variant_pattern(text: str) -> str | None:
    """A regular expression for the text in any of its kanji's common forms, if it has such kanji."""
    if _VARIANTS.keys().isdisjoint(text):
        return None
    return "".join(_VARIANTS.get(each) or re.escape(each) for each in text)


def clean_name(text: str) -> str:
    """The name as it is stored and shown, with single plain spaces inside. Raises Refused."""
    name = _WHITE_SPACE.sub(" ", text).strip(" ")
    if len(name) > MOST_CHARACTERS or _hides_something(name) or not name_key(name).strip("."):
        raise refusal("name_invalid", most=MOST_CHARACTERS)
    return name


def _hides_something(name: str) -> bool:
    if _BLANK.search(_KANJI_FORM.sub("", name)):
        return True
    categories = set(map(unicodedata.category, name))
    return bool(categories & _UNSEEN_CATEGORIES) or categories <= {"Mn", "Me", "Zs"}
