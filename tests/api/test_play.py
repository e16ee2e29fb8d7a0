from concurrent.futures import ThreadPoolExecutor

import pytest
from sgfmill import sgf

from tests.support.program import WALLS, Game, refused
from tests.support.server import eventually, kiin

EVEN = {"rated": True, "clock": "hayago", "stones": 0}


@pytest.fixture
def game(club):
    return Game(club.member(), club.member(), size=9)


def test_the_book_s_example_gives_1709_and_1591(club):
    strong, weak = club.member(1700), club.member(1600)
    Game(strong, weak, **EVEN).play("Q16", "D4").do(weak, "resign")
    assert strong.get(f"/members/{strong.name}")["go"] == {"rating": 1709, "rank": "14級"}
    assert strong.get(f"/members/{weak.name}")["go"] == {"rating": 1591, "rank": "15級以下"}


def test_jigo_is_white_s_win_and_is_rated_in_full(club):
    game = Game(club.member(2000), club.member(2000), **EVEN | {"stones": 1, "komi": 0})
    game.play("Q16", "D4", "pass", "pass").do(game.black, "accept", dead=[])
    finished = game.do(game.white, "accept", dead=[])
    assert (finished["winner"], finished["result"]["code"]) == ("white", "jigo")
    assert (game.black.rating, game.white.rating) == (1986, 2014)


@pytest.mark.parametrize("ending", ["free game", "under two moves", "agreement"])
def test_only_a_rated_game_with_a_winner_moves_a_rating(club, ending):
    game = Game(club.member(2000), club.member(2000), **EVEN | {"rated": ending != "free game"}).play("Q16")
    if ending != "under two moves":
        game.play("D4")
    if ending == "agreement":
        game.do(game.black, "offer_no_result")
    finished = game.do(game.white, "offer_no_result" if ending == "agreement" else "resign")
    assert (finished["phase"], finished["winner"]) == ("finished", "black" if ending == "free game" else None)
    assert (game.black.rating, game.white.rating) == (2000, 2000)


@pytest.mark.parametrize(
    ("side", "action", "refusal"),
    [
        ("black", {"type": "move", "move": "E5", "ply": 2}, (422, "occupied")),
        ("black", {"type": "move", "move": "K1", "ply": 2}, (422, "not_a_point")),
        ("white", {"type": "move", "move": "A1", "ply": 2}, (409, "not_your_turn")),
        ("white", {"type": "move", "move": "D5", "ply": 1}, (409, "wrong_ply")),
        ("black", {"type": "move", "move": "A1", "ply": 10**30}, (409, "wrong_ply")),
        ("black", {"type": "resign", "seq": 1}, (409, "game_moved_on")),
        ("black", {"type": "mark", "dead": []}, (409, "not_counting")),
        ("black", {"type": "claim"}, (409, "no_right_to_claim")),
        ("black", {"type": "move", "move": "A1"}, (422, "invalid_request")),
        ("black", {"type": "move", "move": "A1", "ply": True}, (422, "invalid_request")),
        ("black", {"type": "undo"}, (422, "invalid_request")),
        ("black", {"type": "chat", "text": " "}, (422, "text_length")),
        ("black", {"type": "chat", "text": "x" * 501}, (422, "text_length")),
        ("black", {"type": "settle", "dead": [], "reason": "mine"}, (403, "own_game")),
    ],
)
def test_a_refused_action_changes_nothing_by_http_or_on_the_socket(game, side, action, refusal):
    before = game.play("E5", "D5").now
    player, fields = getattr(game, side), {name: value for name, value in action.items() if name != "type"}
    assert refused(player.act(game.id, action["type"], **fields)) == refusal
    live = player.live(game.id)
    live.send(action["type"], **fields)
    assert live.next().items() >= {"type": "refused", "code": refusal[1]}.items()
    assert game.now == before


def test_a_stranger_may_look_and_not_touch(club, game):
    stranger = club.member(roles=["administrator", "go_officer"])
    assert stranger.get(f"/games/{game.id}") == game.now
    assert refused(stranger.act(game.id, "move", move="E5", ply=0)) == (403, "not_your_game")
    assert refused(stranger.act(game.id, "chat", text="psst")) == (403, "not_your_game")


def test_one_of_many_moves_for_one_turn_is_played(game):
    with ThreadPoolExecutor(9) as pool:
        answers = list(
            pool.map(lambda row: game.black.act(game.id, "move", move=f"A{row}", ply=0), range(1, 10))
        )
    [played] = [answer for answer in answers if answer.status_code == 200]
    assert game.now["moves"] == played.json()["moves"]


def test_a_counted_game_s_record_counts_to_the_same_result(game, tmp_path):
    game.play(*WALLS)
    assert game.do(game.white, "mark", dead=["G7"])["dead"] == ["G7"]
    assert refused(game.black.act(game.id, "accept", dead=[])) == (409, "marking_differs")
    game.do(game.black, "accept", dead=["G7"])
    assert game.do(game.white, "accept", dead=["g7"])["result"]["facts"]["margin"] == 3.5

    record = game.black.http.get(f"/games/{game.id}/record")
    root = sgf.Sgf_game.from_bytes(record.content).get_root()
    assert (root.get("PB"), root.get("RE")) == (game.black.name, "B+3.5")
    (tmp_path / "game.sgf").write_bytes(record.content)
    assert '"B+3.5"' in kiin("count", "--json", tmp_path / "game.sgf").stdout


def test_a_player_who_runs_out_of_time_loses_with_nobody_asking(club):
    game = Game(club.member(2000), club.member(2000), **EVEN).play("Q16", "D4")
    club.server.pass_time(620)
    assert game.play("Q4").now["clocks"]["black"]["reserves"] == 0
    club.server.pass_time(631)
    assert eventually(lambda: game.now["result"])["code"] == "lost_on_time"
    assert (game.black.rating, game.white.rating) == (2012, 1988)
    assert refused(game.white.act(game.id, "move", move="D16", ply=3)) == (409, "game_over")


def test_only_a_go_officer_settles_a_referred_count(club, game):
    officer, administrator = club.member(roles=["go_officer"]), club.member(roles=["administrator"])
    decision = {"dead": ["G7"], "reason": "It has no eyes."}
    game.play(*WALLS)
    assert refused(officer.act(game.id, "settle", **decision)) == (403, "not_your_game")
    game.do(game.white, "refer")
    assert refused(administrator.act(game.id, "settle", **decision)) == (403, "not_allowed")
    assert refused(officer.act(game.id, "resign")) == (403, "not_your_game")
    assert game.do(officer, "settle", **decision).items() >= {"winner": "black", "dead": ["G7"]}.items()


def test_a_referred_count_frees_its_players_and_is_rated_from_the_ratings_at_its_start(club):
    first, second, third = club.member(2000), club.member(2000), club.member(2000)
    disputed = Game(first, second, **EVEN).play("Q16", "D4", "pass", "pass")
    disputed.do(first, "refer")
    Game(disputed.white, third, **EVEN).play("Q16", "D4").do(third, "resign")
    disputed.do(club.member(roles=["go_officer"]), "settle", dead=[], reason="Both stones live.")
    assert (disputed.white.rating, disputed.black.rating) == (2024, 1988)
