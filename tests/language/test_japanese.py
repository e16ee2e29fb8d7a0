"""The Japanese is spelt one way, and names pieces and squares as players do."""

import re

import pytest

from kiin.games.shogi.start import ImpossiblePosition, check_pieces_for_play, standard_sfen
from kiin.presentation.record_sheet import word_result
from kiin.presentation.sheet_faults import reason
from kiin.presentation.wording import sentence
from kiin.rulings import Ruling
from tools.translate import DOMAINS, PACKAGE, catalogue_path


def test_no_catalogue_has_a_spelling_that_the_glossary_rules_out():
    glossary = (PACKAGE.parents[1] / "docs" / "glossary.md").read_text(encoding="utf-8")
    ruled_out = re.findall(r"^- \w+, not (\w+)$", glossary, re.MULTILINE)
    texts = {domain: catalogue_path(domain).read_text(encoding="utf-8") for domain in DOMAINS}
    assert len(ruled_out) > 5
    assert [(domain, word) for domain, text in texts.items() for word in ruled_out if word in text] == []


@pytest.mark.parametrize(
    ("check", "position", "japanese"),
    [
        (standard_sfen, "4k4/9/9/9/9/9/9/9/4K4 b 3R 1", "飛が3枚あります。"),
        (check_pieces_for_play, {"5a": "k", "5i": "K", "1i": "n"}, "１九の桂は行き所のない駒です。"),
    ],
)
def test_a_fault_in_a_set_position_names_the_piece_in_kanji(check, position, japanese):
    with pytest.raises(ImpossiblePosition) as fault:
        check(position)
    assert sentence(Ruling(fault.value.reason, facts=fault.value.facts), "ja").startswith(japanese)


def test_a_missing_column_is_named_in_japanese_alone():
    ruling = Ruling("sheet_column_missing", facts={"column": "rank (段級位) / rating (点数)"})
    assert reason(ruling, "ja") == "見出しに「段級位」/「点数」の列がありません。"


def test_a_printed_game_with_no_winner_says_so():
    assert [word_result(code, "ja") for code in ("Void", "Draw", "0")] == ["無勝負", "引き分け", "引き分け"]
