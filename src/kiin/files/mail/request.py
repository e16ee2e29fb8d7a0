"""Requests by mail: a line such as 参加 or 中断 7/10〜7/20."""

import re
from datetime import date
from typing import Literal

from msgspec import Struct

from kiin.files.mail.days import read_days
from kiin.files.mail.sentences import Sentence, sentences, without
from kiin.files.sheets.spelling import fold_figures
from kiin.rulings import refusal

Kind = Literal["status", "enter", "cancel", "withdrawal", "pause", "delay"]

_LONGEST = 200
_DO = r"(?:し|いたし|致し|申し上げ|させて(?:いただき|頂き|ください|下さい))(?:ます)?"
_POLITE = (
    rf"(?:[をの]?(?:希望|申請|申し?込み?|お願い|連絡|報告|届け?|願い?))?"
    rf"(?:{_DO}|(?:し|いたし|させて(?:いただき|頂き))た(?:い(?:です|と思います)|く存じます|く、?お願い{_DO})"
    r"|です|ます|でお願いします"
    r"|を?(?:教えて|お知らせ|知らせて)(?:ください|下さい|いただけますか)|,? please)?"
)
_STOP = r"[ 、,。.!:「」【】()]"
_OPENING = (
    rf"{_STOP}*(?:please |i(?: would like| wish| want|'d like) to |i "
    r"|(?:次期|来期|今期|第\d+期)(?:の?リーグ戦?)?に?も?[にはの]?、?)?(?:引き続き、?)?"
)
_CLOSING = rf"{_POLITE}(?:ので)?{_STOP}*(?:(?:よろしく|宜しく)(?:お願い{_DO})?{_STOP}*)?"
_MEIJIN = rf"(?:名人クラス(?:への|に)?編入|(?:for |in )?(?:the )?meijin class){_POLITE}"
_WORDS: dict[Kind, str] = {
    "status": "(?:対局の?)?状況(?:確認)?|status",
    "enter": rf"(?:参加|enter){_POLITE}(?:[ 、,+(]*{_MEIJIN})?",
    "cancel": "参加[をの]?(?:取り?消し?|キャンセル)|cancel(?: my)?(?: entry)?",
    "withdrawal": "休場|withdraw(?:al)?",
}
_WORDS_WITH_DAYS: dict[Kind, str] = {"pause": "中断|pause", "delay": "遅延|delay(?:ed)?"}
_REQUESTS = {kind: re.compile(f"{_OPENING}(?:{words}){_CLOSING}") for kind, words in _WORDS.items()}
_DAYS_AFTER = {
    kind: re.compile(rf"{_OPENING}(?:{words}){_POLITE}(?:{_STOP}+|$|(?=\d))(?P<days>.*)")
    for kind, words in _WORDS_WITH_DAYS.items()
}
_DAYS_BEFORE = {
    kind: re.compile(rf"(?P<days>.*[\d日で)間])[ 、]*(?:{words}){_CLOSING}")
    for kind, words in _WORDS_WITH_DAYS.items()
}
_WANTS_MEIJIN = re.compile(f"{_STOP}*{_MEIJIN}{_STOP}*")
_HAS_FIGURES = re.compile(r"\d|[一二三四五六七八九十][月日]")


class Request(Struct, frozen=True):
    """`days` are the first and last of a pause or a delay. `note` is the rest of the text."""

    kind: Kind
    wants_meijin_class: bool = False
    days: tuple[date, date] | None = None
    note: str = ""


def read_request(text: str, today: date) -> Request | None:
    """Raises Refused for two different requests, or for days that are missing or cannot be read."""
    parts = [each for each in sentences(text) if len(each.plain) <= _LONGEST and "?" not in each.plain]
    asked: set[tuple[Kind, tuple[date, date] | None]] = set()
    taken: list[Sentence] = []
    remarks = []
    for sentence, following in zip(parts, [*parts[1:], None], strict=False):
        words = _folded(sentence)
        if kind := next((kind for kind, form in _REQUESTS.items() if form.fullmatch(words)), None):
            asked.add((kind, None))
            taken.append(sentence)
        elif found := _with_days(words):
            kind, written = found
            taken.append(sentence)
            if not written and following:
                written = _folded(following)
                taken.append(following)
            days, remark = read_days(written, today)
            asked.add((kind, days))
            remarks.append(_as_written(remark, taken[-1].as_written(text)))
    if not asked:
        return None
    if len(asked) > 1:
        raise refusal("request_two")
    kind, period = asked.pop()
    wishes = [each for each in parts if kind == "enter" and _WANTS_MEIJIN.fullmatch(_folded(each))]
    wants_meijin_class = kind == "enter" and any(re.search(_MEIJIN, _folded(each)) for each in taken + wishes)
    note = "\n".join(filter(None, [*remarks, without(text, taken + wishes)]))
    return Request(kind, wants_meijin_class, period, note)


def _folded(sentence: Sentence) -> str:
    return " ".join(sentence.plain.lower().split())


def _with_days(words: str) -> tuple[Kind, str] | None:
    for kind in _WORDS_WITH_DAYS:
        found = _DAYS_AFTER[kind].fullmatch(words) or _DAYS_BEFORE[kind].fullmatch(words)
        # “Delay is no problem” is chat, and “中断 来週まで” is a request whose days cannot be read.
        if found and (not found["days"] or _HAS_FIGURES.search(words) or found["days"].endswith("まで")):
            return kind, found["days"]
    return None


def _as_written(remark: str, sentence: str) -> str:
    """The end of the sentence that was folded into the remark."""
    endings = (sentence[start:] for start in range(len(sentence)))
    return next((each.strip() for each in endings if fold_figures(each) == remark), remark)
