from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiin.files.sheets.dates import parse_date
from kiin.files.sheets.figures import parse_komi, parse_rating, parse_stones
from kiin.files.sheets.ranks import parse_chushogi_rank, parse_go_rank, parse_rank
from kiin.rulings import Refused


def spellings(parse, meanings):
    return [(parse, text, meaning) for meaning, texts in meanings.items() for text in texts.split("|")]


READ = [
    *spellings(
        parse_date,
        {
            date(2026, 7, 1): "2026-07-01|2026/7/1|2026.7.1|２０２６／７／１|2026年7月1日|2026年7月1日（水）"
            "|令和8年7月1日|令和八年七月一日|R8.7.1|r08/07/01|46204|46204.75|20260701|2026-07-01 19:30:00"
            "|2026-07-01T19:30:00+09:00|1 Jul 2026|Wednesday, July 1, 2026",
            date(2019, 5, 1): "令和元年5月1日",
            date(2018, 12, 24): "平成三十年十二月二十四日|H30.12.24|24/12/2018|12/24/2018",
            date(2026, 7, 7): "7/7/2026",
        },
    ),
    *spellings(
        parse_go_rank,
        {
            "三段": "三段|3段|３段|3d|3D|3 dan|参段",
            "初段": "初段|1段|1d",
            "5級": "5級|5k|五級|5 kyu",
            "10級": "１０級|十級",
            "14級": "十四級",
            "15級以下": "15級|15級以下|１５級以下|15k|20級",
        },
    ),
    *spellings(parse_rank, {"15級": "15級", "九段": "9d"}),
    *spellings(parse_stones, {0: "0|互先|Even", 1: "1|先|定先", 2: "2|二子|２子|2.0", 9: "九子"}),
    *spellings(
        parse_komi,
        {
            6.5: "6.5|６．５|6,5|6目半|六目半|コミ6目半|6.5目|6.5E+00",
            -3: "-3|−3|－３|ー3|逆コミ3|逆コミ３目|逆3|▲3",
            0: "0|なし|-0",
            0.5: "半目",
            5: "5|+5|5目|5.0",
        },
    ),
    *spellings(parse_rating, {2150: "2150|２１５０|2,150|2150.0|2150点", 0: "0"}),
]

REFUSED = [
    *spellings(
        parse_date,
        {
            "sheet_date_ambiguous": "01/07/2026|7/1/2026|26/7/1|8.7.1|7月1日|7/1|1-Jul-26",
            "sheet_not_a_date": "2026-02-30|2026-13-01|0026-07-01|2026|123|R0.7.1|13/13/2026|1 Foo 2026|昨日",
        },
    ),
    *spellings(parse_go_rank, {"sheet_not_a_rank": "3|0級|十段|3p|31級|三段格|5級以下"}),
    *spellings(parse_chushogi_rank, {"sheet_not_a_rank": "11級"}),
    *spellings(parse_stones, {"sheet_not_stones": "2.5|-1|先二|2目"}),
    *spellings(parse_komi, {"sheet_not_komi": "nan|inf|逆コミ-3|逆コミ|-|6.5目半|#REF!|9e99"}),
    *spellings(parse_rating, {"sheet_not_a_rating": "2150.5|-5|10000|三段"}),
]


@pytest.mark.parametrize(("parse", "text", "meaning"), READ)
def test_each_usual_spelling_is_read(parse, text, meaning):
    assert parse(text) == meaning


@pytest.mark.parametrize(("parse", "text", "code"), REFUSED)
def test_what_is_unclear_is_refused_and_not_guessed(parse, text, code):
    with pytest.raises(Refused) as refused:
        parse(text)
    assert refused.value.ruling.code == code


@given(st.text("0123456789٣十二元-/., :erdk年月日令和段級目半子逆", max_size=14))
def test_any_text_is_read_or_refused(text):
    for parse in (parse_date, parse_go_rank, parse_stones, parse_komi, parse_rating):
        with suppress(Refused):
            parse(text)
