import io
from unicodedata import east_asian_width

import pytest
from msgspec.structs import replace
from PIL import Image

from kiin.games.chushogi.pieces import CODES
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.sfen import Scene
from kiin.presentation.diagrams import picture, picture_text, text_diagram
from tests.support.chushogi import LION_OUT, opened


@pytest.mark.parametrize("near", ["black", "white"])
def test_every_piece_of_either_side_looks_different_and_the_columns_line_up(near):
    board = bytes(CODES.values()).ljust(144, b"\0")
    text = text_diagram(replace(opened("平手"), position=ChuPosition(Scene(board, "black"))), near, "ja")
    rows = [line.partition("｜")[0] for line in text.splitlines() if "｜" in line]
    assert [len(row) for row in rows] == [24] * 12
    assert {east_asian_width(letter) for row in rows for letter in row} <= {"W", "F"}
    assert len({row[at : at + 2] for row in rows for at in range(0, 24, 2)}) == len(CODES) + 1
    assert text.encode("iso2022_jp").decode("iso2022_jp") == text
    assert ("持駒" in text, text.count("の成駒")) == (False, 2)


@pytest.mark.parametrize(
    ("moves", "caption"),
    [(["setup"], "並べ替え"), ([*LION_OUT, "7f7e6e"], "７五・６五獅"), ([*LION_OUT, "7f7e"], "７五獅")],
)
def test_the_picture_has_no_trays_and_its_text_names_the_last_move(moves, caption):
    state = opened("獅子二", *moves)
    assert Image.open(io.BytesIO(picture(state, "white", "ja"))).size == (712, 760)
    assert caption in picture_text(state, "ja")
