"""Requests by mail, and the days that they name."""

from datetime import date

import pytest

from kiin.files.mail.request import Request, read_request
from kiin.rulings import Refused

TODAY = date(2027, 7, 5)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("状況", Request("status")),
        ("状況を教えてください。", Request("status")),
        ("Status please", Request("status")),
        ("こんにちは。\n次期も参加します。\n架空太郎", Request("enter", note="こんにちは。\n架空太郎")),
        ("参加させていただきます", Request("enter")),
        ("参加　名人クラス編入希望", Request("enter", wants_meijin_class=True)),
        ("参加希望です。\n名人クラス編入を希望します。", Request("enter", wants_meijin_class=True)),
        ("参加\n名人クラス編入は希望しません", Request("enter", note="名人クラス編入は希望しません")),
        ("I would like to enter.", Request("enter")),
        ("参加取消", Request("cancel")),
        ("参加を取り消します", Request("cancel")),
        ("休場をお願いします。入院のためです。", Request("withdrawal", note="入院のためです。")),
        ("withdraw", Request("withdrawal")),
    ],
)
def test_a_request_is_read_with_its_polite_endings(text, expected):
    assert read_request(text, TODAY) == expected


@pytest.mark.parametrize(
    "text",
    [
        "参加しません",
        "大会に参加します",
        "参加？",
        "状況は厳しいです",
        "Delay is no problem",
        "中断しません",
        "",
    ],
)
def test_a_word_within_chat_is_no_request(text):
    assert read_request(text, TODAY) is None


@pytest.mark.parametrize(
    "text",
    [
        *("中断 7/10〜7/20", "中断　７／１０～７／２０", "中断7月10日から20日まで", "中断 7/10(土)-7/20(火)"),
        *(
            "7/10〜7/20 中断します",
            "中断をお願いします。\n七月十日から七月二十日まで",
            "pause 2027-07-10 to 2027-07-20",
        ),
        *("Pause from July 10 to July 20.", "中断：令和9年7月10日〜7月20日"),
    ],
)
def test_days_are_read_as_people_write_them(text):
    assert read_request(text, TODAY) == Request("pause", days=(date(2027, 7, 10), date(2027, 7, 20)))


def test_days_with_no_year_are_the_nearest():
    assert read_request("中断 12/28〜1/5", date(2028, 1, 2)).days == (date(2027, 12, 28), date(2028, 1, 5))


def test_a_last_day_alone_starts_today_and_the_reason_is_kept():
    expected = Request("delay", days=(TODAY, date(2027, 7, 20)), note="PCが二台とも故障")
    assert read_request("遅延 7/20まで PCが二台とも故障", TODAY) == expected


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("参加\n休場", "request_two"),
        *((text, "request_days") for text in ("中断", "中断 7/20〜7/10", "中断 7/10から", "中断 2/30まで")),
        *((text, "request_days") for text in ("遅延 来週まで", "中断 7/10 7/20", "中断 7/10、7/20")),
    ],
)
def test_an_unclear_request_is_refused(text, code):
    with pytest.raises(Refused) as refused:
        read_request(text, TODAY)
    assert refused.value.ruling.code == code


def test_a_request_may_stand_in_a_polite_sentence_with_its_reason():
    today = date(2028, 7, 1)
    assert read_request("今期も参加させていただきますので、よろしくお願いします。", today).kind == "enter"
    pause = read_request("７月１０日から２０日まで入院しますので、中断をお願いします。", today)
    assert pause.days == (date(2028, 7, 10), date(2028, 7, 20))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("次期も参加したく存じます", "enter"),
        ("来期も参加いたしますので、よろしくお願い申し上げます。", "enter"),
        ("次期リーグに参加します", "enter"),
        ("引き続き参加します", "enter"),
        ("休場させていただきたく、お願いいたします", "withdrawal"),
        ("状況を教えていただけますか", "status"),
    ],
)
def test_a_request_in_formal_words_is_read(text, kind):
    assert read_request(text, date(2027, 7, 1)).kind == kind
