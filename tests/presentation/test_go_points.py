"""A reader sees one notation: that of the coordinates beside the board."""

import pytest

from kiin.games.go.position import GoPosition
from kiin.presentation.diagrams import text_diagram
from kiin.presentation.go_points import as_read, coordinates
from kiin.presentation.record_faults import word_fault
from kiin.records.go.move_text import read_move
from kiin.records.protocol import Fault
from tests.support.refereed import Game


@pytest.mark.parametrize("size", [9, 19, 25])
@pytest.mark.parametrize(("language", "between"), [("ja", "の"), ("en", "")])
def test_every_point_is_named_by_its_coordinates_and_is_read_back(size, language, between):
    position = GoPosition.start(size, 0, 6.5)
    columns, rows = coordinates(position.layout(), language)
    names = [column + between + row for row in rows for column in columns]
    points = list(position.grid.points)
    assert [as_read(point, position, language) for point in points] == names
    assert [read_move(position, name) for name in names] == points


def test_a_japanese_diagram_has_the_coordinates_of_its_caption():
    lines = text_diagram(Game(size=9).play("G6").state, "black", "ja").split("\n")
    assert lines[1] == "１２３４５６７８９"
    assert lines[5] == "・・・・・・黒・・四"
    assert lines[-1].endswith("７の四まで")


@pytest.mark.parametrize(("language", "named"), [("ja", "3の十二"), ("en", "C2")])
def test_a_records_fault_names_the_point_likewise(language, named):
    fault = Fault("occupied", 1, {"number": 2, "side": "white", "move": "C2", "rows": 13})
    assert named in word_fault(fault, language)
