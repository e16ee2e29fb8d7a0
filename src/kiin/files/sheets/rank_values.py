"""Handicaps, kinds of event, fouls and rulings as a chu shogi officer writes them."""

import re
from collections.abc import Mapping
from typing import TypeVar

from kiin.files.sheets.spelling import fold_figures
from kiin.rulebooks.chushogi_ranks import history
from kiin.rulebooks.chushogi_ranks.history import Kind, State
from kiin.rulebooks.chushogi_ranks.scale import EVEN_GAME, SEVERITY, check_handicap
from kiin.rulings import refusal

T = TypeVar("T")

_VARIANTS = str.maketrans({"竜": "龍", "縦": "竪", "堅": "竪", "玉": "王", "◯": "○"})


def _key(text: str) -> str:
    # 〇 is the kanji zero, which is often typed for a circle.
    plain = fold_figures(text.replace("〇", "○")).translate(_VARIANTS).replace("落ち", "落")
    return re.sub(r"[\s・]", "", plain)


def _words(*meanings: tuple[T, str]) -> dict[str, T]:
    return {_key(word): meaning for meaning, words in meanings for word in words.split()}


_HANDICAPS = {_key(handicap): handicap for handicap in SEVERITY} | _words(
    (EVEN_GAME, "even 平手戦"), ("獅子二", "二枚獅子"), ("獅子三", "三枚獅子"), ("獅子三奔龍落", "獅子三奔龍")
)
_KINDS: dict[str, Kind] = _words(
    (history.CORRESPONDENCE, "correspondence 通信大会 通信 ア"),
    (history.MEETING, "meeting 主催オフ会 主催 イ"),
    (history.APPROVED, "approved 公認オフ会 公認 ウ"),
    (history.RECOGNISED, "recognised recognized 認定対局 エ"),
    (history.CASUAL, "casual 自由対局 練習 練習対局 非公式"),
)
_FOULS = _words(
    (True, "yes y true 1 foul 反則 反則勝ち あり はい ○"), (False, "no n false 0 なし いいえ - ×")
)
_RULINGS: dict[str, State] = _words(
    (history.ACCEPTED, "yes true counts 認定 認定する ○"),
    (history.REJECTED, "no false void 不認定 認定しない ×"),
    (history.WAITING, "waiting 未定 保留 -"),
)


def parse_handicap(text: str) -> str:
    handicap = _HANDICAPS.get(_key(text), text)
    check_handicap(handicap)
    return handicap


def parse_kind(text: str) -> Kind:
    return _look_up(_KINDS, text, "sheet_not_a_kind")


def parse_foul(text: str) -> bool:
    return _look_up(_FOULS, text, "sheet_not_a_foul")


def parse_ruling(text: str) -> State:
    return _look_up(_RULINGS, text, "sheet_not_a_ruling")


def _look_up(meanings: Mapping[str, T], text: str, fault: str) -> T:
    if _key(text) not in meanings:
        raise refusal(fault)
    return meanings[_key(text)]
