from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from PIL import Image
from pylopdf import Document

from kiin.cli import main
from kiin.files.record_tree import read_tree
from kiin.presentation.record_figures import numbered_plate, stretches
from kiin.presentation.record_pictures import diagram_svg
from tests.support.record_properties import SAMPLES

KO = "(;SZ[4]RE[B+0.5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[];B[];W[bb];B[];W[cb])"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kiin(command, text, *options):
    Path("game").write_text(text, encoding="utf-8")
    return CliRunner().invoke(main, [command, "game", *options], env={"LC_ALL": "C"}, catch_exceptions=False)


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall("{*}text")]


def test_moves_on_taken_points_and_passes_become_notes():
    plate = numbered_plate("go", read_tree(KO).main_line(), "en")
    assert plate.notes == ["○2 passes", "●3 passes", "○4 at B3", "●5 passes", "○6 at 1"]


def test_a_figure_ends_after_its_share_of_moves_or_at_a_set_up():
    line = read_tree("(;B[aa];W[bb];B[cc];AE[aa];W[dd];B[ee])").main_line()
    assert [(part[0].number + 1, part[-1].number) for part in stretches(line, 2)] == [
        (1, 2),
        (3, 3),
        (4, 4),
        (5, 5),
    ]


def test_a_name_stays_text_in_svg():
    svg = diagram_svg(read_tree("(;PB[</text><script>&\x01];B[aa])"), "en")
    assert any("</text><script>&" in text for text in texts(svg))


def test_diagram_shows_the_chosen_move_of_the_chosen_game():
    assert kiin("diagram", SAMPLES["usi"], "--move", "3", "-o", "a.svg").exit_code == 0
    assert {"After move 3, ☗２二角成", "☗持駒 角"} <= set(texts(Path("a.svg").read_bytes()))
    assert kiin("diagram", SAMPLES["usi"], "--game", "2", "-o", "a.png").exit_code == 0
    with Image.open("a.png") as picture:
        assert picture.width == 1440


@pytest.mark.parametrize(
    ("text", "words"),
    [(KO, ["第1譜", "黒半目勝ち", "○6（1）"]), (SAMPLES["kif"], ["例会", "２二角成", "後手の勝ち"])],
)
def test_print_writes_a_sheet(text, words):
    assert kiin("print", text, "--language", "ja", "-o", "a.pdf").exit_code == 0
    with Document("a.pdf") as document:
        (page,) = document
        printed = "".join(page.get_text().split())
    assert [word for word in words if word not in printed] == []


@pytest.mark.parametrize(
    ("command", "text", "options", "status"),
    [
        ("diagram", KO, ["--move", "7", "-o", "a.svg"], 2),
        ("diagram", KO, ["--game", "2", "-o", "a.svg"], 2),
        ("diagram", KO, ["-o", "a.gif"], 2),
        ("diagram", KO, ["-o", "missing/a.svg"], 1),
        ("print", "(;B[a", ["-o", "a.pdf"], 1),
        ("print", f"({';B[]' * 5000})", ["-o", "a.pdf"], 1),
    ],
    ids=range(6),
)
def test_what_cannot_be_drawn_is_explained_and_nothing_is_written(command, text, options, status):
    result = kiin(command, text, *options)
    assert (result.exit_code, bool(result.stderr), list(Path().glob("a.*"))) == (status, True, [])


def test_numbering_from_too_late_a_move_is_told_by_its_cause():
    crossed = kiin("diagram", KO, "--from", "5", "--move", "2", "-o", "a.svg")
    assert (crossed.exit_code, "later than --move, which is 2" in crossed.stderr) == (2, True)
    assert "end at number 6" in kiin("diagram", KO, "--from", "7", "-o", "a.svg").stderr
