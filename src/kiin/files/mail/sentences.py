"""A member's words, cut into sentences that keep their place in the text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Letter for letter, unlike NFKC, so that a place in the plain text is the same place in the original.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("　\xa0\t\r｡､’", "    。、'")
_END = re.compile(r"[。!?]+|(?<!\.)\.+(?=\s|$|[^\x00-\x7f])|\n\s*")
_NUMBER_ALONE = re.compile(r"(?:^|\s|[^\x00-\x7f](?<!の))\d{1,3}$")
# A sentence goes on over a line break that follows or precedes one of these. Outlook doubles each break.
_UNFINISHED = re.compile(
    r"(?:(?<!こんにち)(?<!こんばん)は|(?<![でま]す)か|(?<!どう)も|[がをにの:]"
    r"|なら|たら|[れら]ば|場合|予定|候補|予想"
    r"|\b(?:if|then|or|not|about|of|at|to|like|was|play|played"
    r"|considered|maybe|than|after|with|the))[、, ]*$",
    re.I,
)
_CONTINUING = (
    r"(?:なら|には|の(?:場合|予定|つもり|ほう|方)|だ(?:と|った)|で[はす]?(?:な[くい]|あれば|したら)"
    r"|は(?!い|じめ|がき)|を"
    r"|に(?:しよう|する|したい)|と(?:指したい|思|迷|[いも]う|考)|か(?:と|も|どうか)|も(?:考|あ)|が(?!ん)|し(?:ません|ようか|ない)|する[のかに]"
    r"|(?:then|or|was|would|is|looks|seems|might)\b)"
)
# A Japanese path has no clear end. One that starts in hiragana is taken for the next word.
_PATH = r"(?<=[/=#])(?![ぁ-ん])(?:[^\s。]++(?=\s)|[^\x00-\x7f。]{1,40}?)"
_ASIDE = rf"(?>\([^()\n]*+\))|[<\[(「『【]?(?i:https?)://[!-~]++(?:{_PATH})?[」』】]?"
_PAGE = "(?:日記|棋譜|ブログ|ホームページ|サイト|写真|記事|動画)"
_ABOUT_A_LINK = (
    r"(?:の(?:ほう|方))?[をも](?:あわせて|併せて|ぜひ|どうぞ)?(?:ご覧|ご参照|見てください)"
    rf"|[はが](?:\w{{1,8}}の)?{_PAGE}です(?!が)|には{_PAGE}があります|is my (?:diary|blog|page|site)\b"
)
_GOES_ON = re.compile(rf" *{_CONTINUING}")
# A link or a bracket may be moved down a line, in the middle of its sentence.
_GOES_ON_PAST_ASIDES = re.compile(rf" *(?:(?:{_ASIDE})\s*+){{1,5}}(?!{_ABOUT_A_LINK}){_CONTINUING}")
_CLUE = 16


class Sentence(NamedTuple):
    start: int
    plain: str

    @property
    def end(self) -> int:
        return self.start + len(self.plain)

    def part(self, start: int, end: int | None = None) -> "Sentence":
        return Sentence(self.start + start, self.plain[start:end])

    def as_written(self, text: str) -> str:
        return text[self.start : self.end].strip()


def narrowed(text: str) -> str:
    return text.translate(_PLAIN)


def _goes_on(before: str, plain: str, next_line: int) -> bool:
    if _UNFINISHED.search(before) or _GOES_ON.match(plain, next_line):
        return True
    is_closed = before.rstrip().endswith(("です", "ます"))
    return not is_closed and bool(_GOES_ON_PAST_ASIDES.match(plain, next_line))


def sentences(text: str) -> Iterator[Sentence]:
    plain, start = narrowed(text), 0
    for stop in _END.finditer(plain + "\n"):
        before = plain[max(start, stop.start() - _CLUE) : stop.start()]
        if stop[0] == "." and _NUMBER_ALONE.search(before):
            continue
        is_line_break = stop[0].startswith("\n")
        is_inside = is_line_break and stop.end() < len(plain)
        if is_inside and before and _goes_on(before, plain, stop.end()):
            continue
        words = plain[start : stop.start() if is_line_break else stop.end()]
        if words.strip():
            yield Sentence(start, words.replace("\n", " "))
        start = stop.end()


def without(text: str, taken: list[Sentence]) -> str:
    """What is left of the text, with no line that has been emptied."""
    pieces, done = [], 0
    for sentence in sorted(taken):
        pieces.append(text[done : sentence.start])
        done = max(done, sentence.end)
    lines = "\0".join([*pieces, text[done:]]).split("\n")
    left = [line.replace("\0", "").strip() for line in lines if "\0" not in line or line.strip("\0 　")]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(left)).strip()
