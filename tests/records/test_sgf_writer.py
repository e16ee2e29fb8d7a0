import json
from datetime import date

import pytest
from click.testing import CliRunner
from sgfmill import sgf, sgf_moves

from kiin.cli import main
from kiin.records.played import PlayedGame
from kiin.records.sgf.reader import read_sgf
from kiin.records.sgf.writer import write_sgf
from kiin.referee import commands as c
from tests.support.refereed import WALLS, Game, counting


def written(game, black="山田", white="Aki", **details):
    return write_sgf(PlayedGame(game.state, black, white, date(2026, 3, 4), **details))


def by_kiin(text):
    (replay,) = read_sgf(text)
    return replay


def by_sgfmill(text):
    return sgf.Sgf_game.from_bytes(text.encode())


def gtp(point):
    return "pass" if point is None else f"{'ABCDEFGHJKLMNOPQRST'[point[1]]}{point[0] + 1}"


def tie():
    return Game(stones=1, komi=5).play(f"{WALLS} A1 pass A2 pass A3 pass A4 pass pass").agree()


def test_the_root_names_the_players_the_date_and_the_terms():
    root = by_sgfmill(written(Game(), place="棋院", black_rank="初段", white_rank="3級")).get_root()
    assert {name: root.get(name) for name in root.properties()} == {
        **{"FF": 4, "GM": 1, "CA": "UTF-8", "SZ": 9, "RU": "Japanese", "KM": 6.5},
        **{"PB": "山田", "BR": "初段", "PW": "Aki", "WR": "3級", "DT": "2026-03-04", "PC": "棋院"},
        **{"TM": 0, "OT": "1x30 byo-yomi + 10x60 reserve"},
    }


@pytest.mark.parametrize(
    "name", ["能勢", "𠮷田", "Aki [3k]", "a\\", "\\]", "x];B[aa])(;", "a:b", "CA[latin1]"]
)
def test_an_awkward_name_comes_back_as_it_was(name):
    text = written(Game().play("E5"), black=name, white=name)
    ours, theirs = by_kiin(text), by_sgfmill(text)
    assert (ours.black, ours.white, ours.moves) == (name, name, 1)
    assert (theirs.get_player_name("b"), theirs.get_player_name("w")) == (name, name)


@pytest.mark.parametrize("size", [9, 13, 19])
@pytest.mark.parametrize(("stones", "komi"), [(0, 6.5), (1, 0), (2, -4), (9, 5)])
def test_both_readers_find_the_handicap_komi_moves_and_passes(size, stones, komi):
    moves = "A2 A1 B1 pass J9 H1 pass"
    game = Game(size=size, stones=stones, komi=komi)
    placed = game.state.position.pieces().keys()
    text = written(game.play(moves))

    ours = by_kiin(text)
    assert (ours.position, ours.moves, ours.doubts) == (game.state.position, 7, ())

    theirs = by_sgfmill(text)
    board, played = sgf_moves.get_setup_and_moves(theirs)
    assert (theirs.get_size(), theirs.get_komi()) == (size, komi)
    assert theirs.get_handicap() == (stones if stones >= 2 else None)
    assert {gtp(point) for _, point in board.list_occupied_points()} == placed
    assert [(side, gtp(point)) for side, point in played] == [(m.side[0], m.move) for m in game.state.moves]


def test_a_side_that_moves_twice_running_after_a_resumption_is_read_back():
    game = counting().do(c.Resume("black")).play("B4 A1")
    assert [played.side for played in game.state.moves[-3:]] == ["white", "white", "black"]
    assert by_kiin(written(game)).position == game.state.position


@pytest.mark.parametrize(
    ("game", "result", "winner"),
    [
        (counting().agree("B2"), "B+4.5", "b"),
        (tie(), "W+", "w"),
        (Game().play("E5 C3").do(c.Resign("black")), "W+R", "w"),
        (Game().play("E5 C3 G7").wait(631).do(c.Expire()), "B+T", "b"),
        (counting().connect().do(c.Disconnect("white")).wait(180).do(c.Claim("black")), "B+F", "b"),
        (Game().play("E5 C3").do(c.Offer("black"), c.Offer("white")), "Void", None),
        (Game().play("E5").do(c.Resign("white")), "Void", None),
    ],
)
def test_the_result_says_how_the_game_ended(game, result, winner):
    theirs = by_sgfmill(written(game))
    assert (theirs.get_root().get("RE"), theirs.get_winner()) == (result, winner)


def test_a_marking_that_was_never_agreed_is_not_written():
    game = counting().do(c.Mark("black", ("B2",)))
    assert "RE[" not in written(game)
    assert by_kiin(written(game.do(c.Resign("white")))).dead is None


def test_the_last_node_marks_each_sides_territory():
    last = by_sgfmill(written(counting().agree("B2"))).get_last_node()
    assert set(map(gtp, last.get("TB"))) == {f"{column}{row}" for column in "ABCD" for row in range(1, 10)}
    assert set(map(gtp, last.get("TW"))) == {f"{column}{row}" for column in "GHJ" for row in range(1, 10)}


@pytest.mark.parametrize(
    ("game", "result"),
    [
        pytest.param(counting().agree("B2"), "B+4.5", id="dead stones in territory"),
        pytest.param(counting(stones=1, komi=-4).agree("B2"), "B+15", id="reverse komi"),
        pytest.param(tie(), "0", id="tie"),
        pytest.param(Game().play("E5 C3 pass pass").agree(), "W+6.5", id="no territory"),
        pytest.param(Game().play("E5 C3 G7 C7 pass pass").agree("C3"), "W+5.5", id="dead stone among dame"),
        pytest.param(Game().play(f"{WALLS} B2 pass pass").agree("B2"), "B+1.5", id="dead at home"),
    ],
)
def test_kiin_count_finds_the_agreed_dead_stones_and_score(tmp_path, game, result):
    path = tmp_path / "game.sgf"
    path.write_text(written(game), encoding="utf-8")
    line = json.loads(CliRunner().invoke(main, ["count", "--json", str(path)]).stdout)
    assert (line["result"], tuple(line["dead"])) == (result, game.state.dead)
    assert game.state.outcome.ruling.facts["margin"] == float(result[2:] or 0)
