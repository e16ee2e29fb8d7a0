import pytest

from tests.support.chushogi import LION_OUT, chushogi
from tests.support.program import refused


def test_a_handicap_game_with_a_set_up_downloads_as_kif_from_the_board_as_it_was_set_up(club):
    game = chushogi(club, handicap="獅子二").play("setup", "3a4b", "ready", *LION_OUT, "７五・６五獅")
    now = game.do(game.white, "resign")
    assert (now["rules"], now["setup"], now["moves"][-1]) == ("federation", {"handicap": "獅子二"}, "7f7e6e")
    assert now["result"]["message"].startswith("Shitate wins by resignation.")
    record = game.white.http.get(f"/games/{game.id}/record").text
    for line in (
        "手合割：獅子二",
        "上手番",
        "   1   7五歩兵 （←7四）",
        "   6二歩目 6五獅子 （←7五）",
        "まで6手で下手の勝ち",
    ):
        assert line in record.splitlines()


def test_a_refused_lion_capture_cites_its_clause(club):
    game = chushogi(club, clock="hayago", handicap="even", rules="lishogi").play("7j7h", "6c6e", "7h7g")
    game.play("6e7e", "7i7h")
    error = game.white.act(game.id, "move", move="7e7g", ply=5).json()["error"]
    assert (error["code"], error["clause"]) == (
        "lion_is_protected",
        {"book": "lishogi", "name": "lion-trade"},
    )


def test_the_third_occurrence_warns_and_the_fourth_ends_the_game(club):
    cycle = ("4h4g", "9e9f", "4g4h", "9f9e")
    game = chushogi(club).play(*cycle)
    assert game.now["warning"] is None
    assert "Sente loses" in game.play(*cycle).now["warning"]["message"]
    now = game.play(*cycle).now
    assert (now["winner"], now["result"]["code"], now["warning"]) == ("white", "repetition_begun", None)


def test_a_draw_is_agreed(club):
    game = chushogi(club).play("7i7h")
    game.do(game.black, "offer_no_result")
    now = game.do(game.white, "offer_no_result")
    assert (now["phase"], now["winner"], now["result"]["code"]) == ("finished", None, "agreed_draw")
    assert "まで1手で引き分け" in game.white.http.get(f"/games/{game.id}/record").text


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"handicap": "角落ち"}, "unknown_handicap"),
        ({"handicap": "獅子二", "colour": None}, "handicap_needs_sides"),
        ({"rules": "postal"}, "unknown_rules"),
        ({"rated": True}, "chushogi_not_rated"),
        ({"size": 9}, "not_a_term_of_this_game"),
    ],
)
def test_other_terms_are_refused(club, terms, code):
    assert refused(club.member().challenge(club.member(), game="chushogi", **terms)) == (422, code)
