import pytest

from kiin.files.names import clean_name, name_key
from kiin.rulings import Refused, Ruling


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("青木 翠", "青木翠"),
        ("青木　翠", "青木 翠"),
        ("Ａｎｎ Lee", "ann lee"),
        ("ｱｵｷ ﾐﾄﾞﾘ", "アオキミドリ"),
        ("Rene\u0301", "René"),
        ("辻\U000e0100 実", "辻実"),
    ],
)
def test_spaces_case_width_and_glyph_choice_do_not_make_another_person(one, other):
    assert name_key(clean_name(one)) == name_key(other)


@pytest.mark.parametrize(("one", "other"), [("髙木", "高木"), ("川﨑", "川崎"), ("René", "Rene")])
def test_different_characters_make_different_people(one, other):
    assert name_key(one) != name_key(other)


def test_a_name_is_trimmed_and_its_inner_white_space_made_one():
    assert clean_name("　髙木 \t　翠\n") == "髙木 翠"


def test_a_name_may_have_forty_characters():
    assert clean_name("碁" * 40) == "碁" * 40


@pytest.mark.parametrize(
    "text",
    [
        *("", " 　", "碁" * 41, ".", "..", "．．", ". .", "\u0301"),
        *(
            f"a{unseen}b"
            for unseen in "\0\x1b\x1e\x7f\x85\xad\u200b\u202e\u2066\u2028\u3164\u2800\ufe0f\ud800"
        ),
    ],
    ids=ascii,
)
def test_a_name_that_is_empty_long_only_dots_or_partly_invisible_is_refused(text):
    with pytest.raises(Refused) as refused:
        clean_name(text)
    assert refused.value.ruling == Ruling("name_invalid", facts={"most": 40})
