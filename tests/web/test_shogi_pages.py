import re

import pytest

from tests.support.program import WALLS, Game
from tests.support.shogi import BY_FAX, DAY, GameWithDeadline, shogi

FORM = {
    "game": "shogi",
    "handicap": "even",
    "seat": "black",
    "clock": "correspondence",
    "main": 10,
    "byoyomi": 30,
    "reserves": 0,
    "rules": "standard",
}


def try_line(visitor, game, ply, *moves, **typed):
    token = re.search(r'data-token="(\w+)"', visitor.get(f"/games/{game.id}").text)[1]
    line = {"ply": ply, "moves": moves, **typed}
    return visitor.http.post(f"/games/{game.id}/trial", json=line, headers={"X-CSRFToken": token})


def test_my_games_puts_the_longest_wait_for_my_move_first(club):
    me = club.member()
    theirs, recent, oldest = (Game(me, club.member(), game=game) for game in ("shogi", "shogi", "go"))
    theirs.play("7g7f")
    club.server.pass_time(2 * DAY)
    recent.play("7g7f", "3c3d")
    club.server.pass_time(DAY)
    page = club.visitor(me).read("/games")
    in_order = (
        *("Awaiting your move", oldest.white.name, "Waiting 3 days", recent.white.name, "Waiting 1 day"),
        *("Awaiting an answer", theirs.white.name, "Waiting 3 days"),
    )
    assert re.search(".*".join(in_order), page), page


def test_my_games_shows_a_league_games_last_day(club):
    game = GameWithDeadline(club, days=30)
    assert re.search("League game.*Since today · Last day: ", club.visitor(game.black).read("/games"))


def test_a_tried_line_is_answered_and_leaves_no_trace(club):
    game = shogi(club).play("7g7f")
    before = game.now
    tried = try_line(club.visitor(game.white), game, 1, "3c3d", "8h2b+").json()
    assert (tried["last"]["text"], tried["captures"]["black"]) == ("２二角成", {"B": 1})
    assert "3a2b" in tried["legal"]
    assert game.now == before


def test_a_line_may_branch_from_an_earlier_position(club):
    game = shogi(club).play("7g7f", "3c3d")
    pieces = try_line(club.visitor(game.black), game, 0, "2g2f").json()["pieces"]
    assert {"2f", "7g", "3c"} <= pieces.keys()


def test_a_line_may_go_on_from_a_counted_game_of_go(club):
    game = Game(club.member(), club.member(), size=9).play(*WALLS)
    visitor = club.visitor(game.black)
    assert "A1" in try_line(visitor, game, len(WALLS)).json()["legal"]
    assert try_line(visitor, game, len(WALLS), "A1").json()["pieces"]["A1"] == "black"


@pytest.mark.parametrize(
    ("game", "typed", "answer"),
    [
        ("go", "黒 16の四", "Q16"),
        ("go", "Black q 16", "Q16"),
        ("go", "白 16の四", "not_a_point"),
        ("shogi", "先手 ７六歩", "7g7f"),
        ("shogi", "7 G 7 F", "7g7f"),
        ("shogi", "58金", "ambiguous_move"),
        ("shogi", "", "not_a_move"),
        ("shogi", "歩" * 61, "invalid_request"),
        ("chushogi", "７八歩", "7i7h"),
    ],
)
def test_a_move_is_read_as_it_is_typed_or_heard(club, game, typed, answer):
    played = Game(club.member(), club.member(), game=game)
    read = try_line(club.visitor(played.black), played, 0, typed=typed).json()
    assert (read.get("code") or read["last"]["move"]) == answer


def test_after_play_is_resumed_a_line_starts_with_the_side_that_is_to_move(club):
    game = Game(club.member(), club.member(), size=9).play(*WALLS)
    assert game.do(game.black, "resume")["turn"] == "white"
    assert try_line(club.visitor(game.white), game, len(WALLS), "A1").json()["pieces"]["A1"] == "white"


@pytest.mark.parametrize(
    ("ply", "moves", "code"),
    [
        (0, ["7g7e"], "cannot_reach"),
        (0, ["castle"], "not_a_move"),
        (1, [], "wrong_ply"),
        (-1, [], "wrong_ply"),
        ("first", [], "invalid_request"),
        (0, ["7g7f"] * 501, "invalid_request"),
    ],
)
def test_a_bad_line_is_refused_by_name(club, ply, moves, code):
    game = shogi(club)
    answer = try_line(club.visitor(game.black), game, ply, *moves)
    assert (answer.is_client_error, answer.json()["code"]) == (True, code)


@pytest.mark.parametrize(("rules", "needed", "goal"), [("standard", 28, None), ("postal", 24, "5a")])
def test_the_count_appears_as_a_king_nears_its_goal(club, rules, needed, goal):
    game = shogi(club, rules=rules, sfen="k8/9/9/9/4K4/9/9/9/9 b R2P 1").play("5e5d")
    before, after = club.visitor(game.black).get(f"/games/{game.id}/frames").json()
    assert (before["races"], list(after["races"])) == ({}, ["black"])
    race = after["races"]["black"]
    assert (race["points"], race["points_needed"], race["goal"]) == (7, needed, goal)


def test_an_entered_move_carries_its_sentence_in_the_readers_language(club):
    game = GameWithDeadline(club, days=30)
    game.enter("7g7f", BY_FAX)
    for language, words in (("en", "came by fax"), ("ja", "担当幹事")):
        frames = club.visitor(game.white, language).get(f"/games/{game.id}/frames").json()
        assert words in frames[1]["last"]["note"]


def test_the_form_offers_a_game_on_the_chosen_rules_and_clock(club):
    challenger = club.member()
    fields = FORM | {"clock": "custom", "main": 15, "rules": "postal", "colour": "white"}
    club.visitor(challenger).post("/challenges/new", **fields)
    [challenge] = challenger.get("/challenges")
    assert (challenge["rules"], challenge["colour"], challenge["clock"]["main"]) == ("postal", "white", 900)


@pytest.mark.parametrize(
    ("sfen", "reason"),
    [
        ("", "not an SFEN"),
        ("4k4/9/9/9/9/P8/P8/9/4K4 b - 1", "Sente has two pawns on file 9."),
        ("4k4/4R4/9/9/9/9/9/9/4K4 b - 1", "Gote is in check"),
        ("4k4/9/9/9/9/9/9/9/4K4 b 3R 1", "and a set has 2"),
    ],
)
def test_the_form_refuses_an_impossible_position_by_name(club, sfen, reason):
    challenger = club.member()
    answer = club.visitor(challenger).post("/challenges/new", **FORM | {"handicap": "position", "sfen": sfen})
    assert reason in answer.text
    assert challenger.get("/challenges") == []


@pytest.mark.parametrize("setup", [{"handicap": "rook"}, {"sfen": "4k4/9/9/9/9/9/9/9/4K4 b G 1"}])
def test_playing_again_keeps_the_start(club, setup):
    game = shogi(club, **setup)
    game.do(game.black, "resign")
    form = club.visitor(game.black).get("/challenges/new", again=game.id).text
    assert f'value="{setup.get("handicap", "position")}" selected' in form
    assert setup.get("sfen", "") in form
