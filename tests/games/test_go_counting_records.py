"""Games that servers and tournaments counted. sgfmill replays them, so only the counting here is Kiin's."""

import csv

import pytest
from sgfmill import sgf, sgf_moves

from kiin.games.go.counting import find_territory
from kiin.games.go.grid import grid_of
from tests.support.shared import SHARED, needs_shared

FOLDER = SHARED / "records" / "go-counted"


def games_whose_marks_give_their_result():
    if not FOLDER.is_dir():
        return []
    rows = csv.DictReader((FOLDER / "MANIFEST.tsv").read_text(encoding="utf-8").splitlines(), delimiter="\t")
    return [(row["file"], row["RE"]) for row in rows if row["marks_match_RE"] == "1"]


@needs_shared
@pytest.mark.parametrize(("file", "result"), games_whose_marks_give_their_result())
def test_a_counted_game_comes_to_its_recorded_result_on_the_recorded_points(file, result):
    game = sgf.Sgf_game.from_bytes((FOLDER / file).read_bytes(), override_encoding="latin-1")
    size = game.get_size()
    grid = grid_of(size, size)

    def as_set(points):
        return sum(grid.bits[grid.point(column, size - 1 - row)] for row, column in points)

    board, moves = sgf_moves.get_setup_and_moves(game)
    placed = [colour for colour, _ in board.list_occupied_points()]
    for colour, move in moves:
        if move:
            board.play(*move, colour)
            placed.append(colour)
    black, white = (as_set(at for has, at in board.list_occupied_points() if has == side) for side in "bw")
    marks = {
        name: as_set(node.get(name))
        for node in game.get_main_sequence()
        for name in ("TB", "TW")
        if node.has_property(name)
    }
    marked_black, marked_white = marks.get("TB", 0), marks.get("TW", 0)
    dead = black & marked_white | white & marked_black

    territory = find_territory(grid, black, white, dead)

    assert (territory.black, territory.white) == (marked_black & ~black, marked_white & ~white)
    black_score = territory.black.bit_count() + placed.count("w") - (white & ~dead).bit_count()
    white_score = territory.white.bit_count() + placed.count("b") - (black & ~dead).bit_count()
    lead = black_score - white_score - game.get_komi()
    assert ("B" if lead > 0 else "W", abs(lead)) == (result[0], float(result[2:]))
