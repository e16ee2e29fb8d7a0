"""Telling what the sender wrote from what their program quoted, forwarded or signed.

Where the two cannot be told apart the words are dropped: a lost move can be sent again.
"""

import re
import unicodedata

FIRST_LINE = "━━ 棋院 Kiin ━━"
LAST_LINE = "━━ Kiin 棋院 ━━"

_LONGEST_CLUE = 300
# A program that wraps a quoted line this wide may leave the rest of it with no mark.
_WRAPPING_WIDTH = 60
_FIRST = re.compile(r"[━─] ?棋院 ?Kiin|棋院 ?Kiin ?[━─]")
_LAST = re.compile(r"[━─] ?Kiin ?棋院|Kiin ?棋院 ?[━─]")
_QUOTED = re.compile(r"[>|│┃»》≫〉]|\w{1,12}>")
_FORWARD = re.compile(
    r"^\W*(?:begin )?forwarded (?:message|by)|^[-= ]*転送(?:された)?(?:メッセージ|メール)[-=: ]*$", re.I
)
_ORIGINAL = re.compile(
    r"^[-=_<\[ ]*(?:(?:original|reply) (?:message|mail)"
    r"|(?:元の|オリジナル ?)(?:メッセージ|メール)|以下、?引用)"
    r"[-=_>\]: ]*$",
    re.I,
)
_FIELD = re.compile(
    r"[*\[]?(?:from|sent|date|to|cc|reply-to|subject|importance|差出人|送信者|送信元|送信日時|日時|日付|宛先|件名)"
    r" ?[:\]]",
    re.I,
)
_WROTE = re.compile(
    r"(?:wrote|writes|書きました|のメール|のメッセージ) ?:$|(?:>|さんは) ?(?:wrote|書きました)\W?$", re.I
)
_ADDRESS_AND_COLON = re.compile(r"@[\w.-]+ ?>? ?:$")
_DATED = re.compile(r"On .*\d|(?:\d{4}|令和\d+) ?[年/.-] ?\d")
_SIGNATURE = re.compile(
    r"--$|[-=_*~+#━─―—ー〜・☆★◆◇■□●○♪※/ ]{4,}$|[-=_*━─]{6}|sent (?:from|with|via) |get outlook for "
    r"|.{0,30}(?:から送信(?:されました)?|アプリから送信しました|を入手|outlook の入手)$"
    r"|(?:私の)?i(?:phone|pad)(?:より|から)$",
    re.I,
)
# A phone puts its signature where the cursor is, and some type straight in front of it.
_BEFORE_PHONE = re.compile(
    r"(.{0,200}?[^\sの])\s*+(?:iP(?:hone|ad)\s?から送信|Sent from my iP(?:hone|ad))\s*+"
)


def own_words(body: str) -> str:
    lines = body.split("\n")
    clues = [_clue(line) for line in lines]
    kept: list[int] = []
    at, is_in_letter = 0, False
    while at < len(lines):
        clue = clues[at]
        if _QUOTED.match(clue):
            is_in_letter = bool(_FIRST.search(clue)) or (is_in_letter and not _LAST.search(clue))
            at = _after_quoted_line(lines, clues, at, is_in_letter)
        elif _FIRST.search(clue):
            at = next((each + 1 for each in range(at, len(clues)) if _LAST.search(clues[each])), len(clues))
        elif _LAST.search(clue):
            # Unless it spilt from a marked line, nothing shows where this letter of ours began.
            kept, at, is_in_letter = kept if is_in_letter else [], at + 1, False
        elif _FORWARD.search(clue):
            break
        elif (end := _end_of_introduction(clues, at)) is not None:
            at = next((each for each in range(end, len(clues)) if clues[each]), len(clues))
            if at < len(clues) and not (_QUOTED.match(clues[at]) or _FIRST.search(clues[at])):
                break  # an unmarked original, whose end cannot be seen
        elif typed := _BEFORE_PHONE.fullmatch(lines[at]):
            lines[at] = typed[1]
            kept.append(at)
            break
        elif _SIGNATURE.match(clue) and not _is_rule_over_original(clues, at):
            break
        else:
            kept += [] if _SIGNATURE.match(clue) else [at]
            at += 1
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines[each].rstrip() for each in kept)).strip()


def _clue(line: str) -> str:
    """The line in plain characters. Of a long one, only the two ends can say what it is."""
    line = line.strip()
    if len(line) > _LONGEST_CLUE and not (_FIRST.search(line) or _LAST.search(line)):
        line = line[: _LONGEST_CLUE // 2] + line[-_LONGEST_CLUE // 2 :]
    return " ".join(unicodedata.normalize("NFKC", line).split())


def _after_quoted_line(lines: list[str], clues: list[str], at: int, is_in_letter: bool) -> int:
    width = sum(1 if letter.isascii() else 2 for letter in lines[at][:_WRAPPING_WIDTH])
    following, next_but_one = [*clues[at + 1 : at + 3], "", ""][:2]
    may_be_spilt = width >= _WRAPPING_WIDTH and following and not _QUOTED.match(following)
    return at + 2 if may_be_spilt and (is_in_letter or _QUOTED.match(next_but_one)) else at + 1


def _is_rule_over_original(clues: list[str], at: int) -> bool:
    below = next((each for each in range(at + 1, min(at + 3, len(clues))) if clues[each]), None)
    return below is not None and _end_of_introduction(clues, below) is not None


def _end_of_introduction(clues: list[str], at: int) -> int | None:
    """The line after an attribution or a block of headers that begins here."""
    clue, below = clues[at], clues[at + 1 : at + 3]
    if _ORIGINAL.match(clue) or (_FIELD.match(clue) and any(map(_FIELD.match, below))):
        end = at + 1
        while end < len(clues) and (_FIELD.match(clues[end]) or _is_wrapped_field(clues, end)):
            end += 1
        return end
    if _WROTE.search(clue) or _ADDRESS_AND_COLON.search(clue):
        return at + 1
    if _DATED.match(clue):
        for end, line in enumerate(below, at + 2):
            if not line or _QUOTED.match(line) or _DATED.match(line):
                break
            if _WROTE.search(line) or _ADDRESS_AND_COLON.search(line):
                return end
    return None


def _is_wrapped_field(clues: list[str], at: int) -> bool:
    is_original = _QUOTED.match(clues[at]) or _FIRST.search(clues[at])
    return not is_original and any(map(_FIELD.match, clues[at + 1 : at + 2]))
