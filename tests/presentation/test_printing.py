"""The league's PDFs, read back as text. All the names are made up."""

import subprocess
import sys
from datetime import date

import pylopdf
import pytest

from kiin.presentation.language import LANGUAGES
from kiin.presentation.printing.league import Heading, certificate_pdf, roster_pdf, tables_pdf
from kiin.presentation.printing.numerals import era_date, kanji_number
from kiin.rulebooks.postal_league import honours
from kiin.rulebooks.postal_league.edition import FIRST_EDITION
from kiin.rulebooks.postal_league.legs import Meeting, legs
from kiin.rulebooks.postal_league.table import Entrant, class_table
from kiin.rulings import Refused, Ruling

DAY = date(2027, 6, 30)
HEADING = Heading("みどり将棋会", 12, "B", legs(FIRST_EDITION, "B", 2026), DAY, is_final=True)
PLAYERS = [Entrant("髙橋 一", rank="三段"), Entrant("山﨑 二"), Entrant("𠮷田 三", "withdrawn", "5級")]
MEIJIN = Ruling(honours.MEIJIN, facts={"term": 12, "class": 1})


def pages(pdf):
    """Each page's words, as (left, top, right, bottom, text)."""
    with pylopdf.open(stream=pdf) as document:
        return [[word[:5] for word in page.get_text("words")] for page in document]


def text(pdf):
    return "".join(word[4] for page in pages(pdf) for word in page)


def row(pdf, name):
    """All that is level with the name, from left to right."""
    words = pages(pdf)[0]
    middle = next((top + bottom) / 2 for _, top, _, bottom, word in words if name in word)
    return "".join(word for _, top, _, bottom, word in sorted(words) if top < middle < bottom)


def test_a_roster_gives_each_seed_with_name_rank_and_sides():
    pdf = roster_pdf(HEADING, [PLAYERS], "ja")
    assert row(pdf, "髙橋") == "1髙橋一三段先後先後先後"
    assert row(pdf, "𠮷田") == "3𠮷田三（休）5級先後先後先後"
    assert "中期戦：2026年11月1日～2027年2月28日" in text(pdf)


def test_what_is_not_final_says_so():
    early = HEADING._replace(is_final=False)
    table = class_table(FIRST_EDITION, 1, PLAYERS, 3, {})
    assert "Draft" in text(roster_pdf(early, [PLAYERS], "en"))
    assert "Draft" not in text(roster_pdf(HEADING, [PLAYERS], "en"))
    assert "途中経過" in text(tables_pdf(early, [table], "ja"))
    assert "途中経過" not in text(tables_pdf(HEADING, [table], "ja"))


def test_a_cross_table_marks_results_and_forfeits_and_gives_points_place_and_carry():
    results = {Meeting(1, 1, 2): "black", Meeting(2, 2, 1): "unfinished", Meeting(1, 3, 1): "black"}
    pdf = tables_pdf(HEADING, [class_table(FIRST_EDITION, 1, PLAYERS, 3, results)], "ja")
    assert row(pdf, "髙橋") == "1髙橋一" + "○△・" + "●□□" + "3-1-1" + "18" + "1" + "13"


def test_no_class_is_split_between_pages():
    classes = [[Entrant(f"{letter}-{seed}") for seed in range(9)] for letter in "VWXYZ"]
    texts = ["".join(word[4] for word in page) for page in pages(roster_pdf(HEADING, classes, "en"))]
    assert len(texts) > 1
    for letter in "VWXYZ":
        assert max(page.count(f"{letter}-") for page in texts) == 9


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_names_print_whole_and_inside_the_margins(language):
    name, club = "鶴" * 40, "亀" * 100
    for pdf in (
        roster_pdf(HEADING._replace(club=club), [[Entrant(name), *PLAYERS]], language),
        certificate_pdf(club, name, MEIJIN, DAY, language),
    ):
        assert (text(pdf).count("鶴"), text(pdf).count("亀")) == (40, 100)
        with pylopdf.open(stream=pdf) as document:
            width, height = document[0].rect.width, document[0].rect.height
        for left, top, right, bottom, _ in pages(pdf)[0]:
            assert 25 < left < right < width - 25 and 25 < top < bottom < height - 20


def test_markup_and_braces_in_a_name_are_only_text():
    assert "<b>{term}&amp;\\)" in text(roster_pdf(HEADING, [[Entrant("<b>{term}&amp;\\)"), *PLAYERS]], "en"))


def test_a_character_that_the_font_lacks_is_marked_and_named():
    printed = text(roster_pdf(HEADING, [[Entrant("青木한"), *PLAYERS]], "ja"))
    assert "青木〓" in printed and "U+D55C" in printed


def test_a_family_form_of_a_kanji_is_not_taken_for_a_missing_character():
    assert "〓" not in text(roster_pdf(HEADING, [[Entrant("葛\U000e0100城"), *PLAYERS]], "ja"))


def test_a_club_name_that_takes_no_room_still_gives_a_certificate():
    assert "髙" in text(certificate_pdf("\N{SOFT HYPHEN}", "髙橋", MEIJIN, DAY, "ja"))


def test_the_font_is_embedded():
    with pylopdf.open(stream=certificate_pdf("みどり", "髙橋", MEIJIN, DAY, "ja")) as document:
        assert b"/FontFile" in document.tobytes()


def test_a_japanese_certificate_reads_downwards_from_the_right():
    with pylopdf.open(stream=certificate_pdf("みどり将棋会", "髙橋 一", MEIJIN, DAY, "ja")) as document:
        high, bridge, era, club = (document[0].search_for(letter)[0] for letter in "髙橋令み")
    assert high.x0 == pytest.approx(bridge.x0) and high.y0 < bridge.y0
    assert high.x0 > era.x0 > club.x0


@pytest.mark.parametrize(
    ("honour", "words"),
    [
        (MEIJIN, "MailMeijinofTerm12"),
        (Ruling(honours.WINNER, facts={"term": 4, "class": 2}), "wonthe2ndclassinterm4"),
        (Ruling(honours.LIFETIME, facts={"term": 9, "terms": "1, 3, 5, 7, 9"}), "for5terms"),
    ],
)
def test_a_certificate_names_its_honour(honour, words):
    assert words in text(certificate_pdf("Green Club", "Ann Example", honour, DAY, "en"))


def test_a_runner_up_gets_no_certificate():
    with pytest.raises(Refused) as refused:
        certificate_pdf("会", "名", Ruling(honours.RUNNER_UP, facts={"term": 1, "class": 1}), DAY, "ja")
    assert refused.value.ruling.code == "no_certificate"


def test_numbers_and_dates_are_written_in_kanji():
    assert [kanji_number(each) for each in (1, 10, 21, 110)] == ["一", "十", "二十一", "百十"]
    assert era_date(DAY) == "令和九年六月三十日"
    assert era_date(date(2019, 5, 1)) == "令和元年五月一日"
    assert era_date(date(2019, 4, 30)) == "平成三十一年四月三十日"


def test_the_pdf_library_is_not_loaded_until_something_is_printed():
    program = "import sys, kiin.presentation.printing.league; print({'pylopdf', 'django'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
