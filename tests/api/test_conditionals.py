import pytest

from tests.support.program import Game, refused
from tests.support.shogi import shogi
from tests.support.visitor import Visitor

# Sente has just pushed the rook's pawn to 2d, and waits.
PUSHED = ("2g2f", "8c8d", "2f2e", "8d8e", "2e2d")
CHAIN = ["2c2d", "2h2d", "P*2c", "2d2f"]


def put(game, player, *lines, **fields):
    body = {"ply": len(game.now["moves"]), "lines": lines} | fields
    return player.http.put(f"/games/{game.id}/conditionals", json=body)


def lines(game, player):
    return player.get(f"/games/{game.id}/conditionals")["lines"]


def test_a_chain_is_answered_move_by_move(club):
    game = shogi(club).play(*PUSHED)
    assert put(game, game.black, CHAIN, ["4a3b", "2d2c+"]).json() == {
        "ply": 5,
        "lines": [CHAIN, ["4a3b", "2d2c+"]],
    }
    assert game.play("2c2d").now["moves"][5:] == CHAIN[:2]
    assert game.black.get(f"/games/{game.id}/conditionals") == {"ply": 7, "lines": [CHAIN[2:]]}
    assert game.play("P*2c").now["moves"][5:] == CHAIN
    assert lines(game, game.black) == []


def test_another_move_drops_the_lines_for_good(club):
    game = Game(club.member(), club.member(), size=9).play("E5")
    put(game, game.black, ["c3", "g7"]).raise_for_status()
    assert lines(game, game.black) == [["C3", "G7"]]
    game.play("C7", "G3", "C3")
    assert game.now["moves"] == ["E5", "C7", "G3", "C3"]
    assert lines(game, game.black) == []


def test_both_players_lines_are_their_own(club):
    game = Game(club.member(), club.member(), size=9)
    put(game, game.white, ["E5", "C3", "G7", "C7"]).raise_for_status()
    assert lines(game, game.black) == []
    game.play("E5", "G7", "G3")
    put(game, game.black, ["pass", "D4"]).raise_for_status()
    assert lines(game, game.white) == []
    assert game.play("pass").now["moves"] == ["E5", "C3", "G7", "C7", "G3", "pass", "D4"]


def test_no_lines_withdraws_them(club):
    game = shogi(club).play(*PUSHED)
    put(game, game.black, CHAIN).raise_for_status()
    assert put(game, game.black).json()["lines"] == []
    assert game.play("2c2d").now["turn"] == "black"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"lines": [["2c2d", "2h2d", "P*8f", "2d2f"]]}, "two_pawns"),
        ({"lines": [["2c2d", "hello"]]}, "not_a_move"),
        ({"lines": [["2c2d", "2h2d"], ["2c2d", "7g7f"]]}, "conditionals_differ"),
        ({"lines": [["2c2d"]]}, "conditional_shape"),
        ({"lines": [[]]}, "conditional_shape"),
        ({"lines": ["2c2d", "2h2d"]}, "invalid_request"),
        ({"ply": 3}, "wrong_ply"),
    ],
)
def test_refused_lines_leave_the_saved_ones(club, fields, code):
    game = shogi(club).play(*PUSHED)
    put(game, game.black, CHAIN).raise_for_status()
    assert refused(put(game, game.black, **fields))[1] == code
    assert lines(game, game.black) == [CHAIN]


def test_only_a_waiting_correspondence_player_may_leave_lines(club):
    game, timed = shogi(club), shogi(club, clock="jikkuri")
    assert refused(put(game, game.black, ["7g7f", "3c3d"]))[1] == "not_waiting"
    assert refused(put(timed, timed.white, ["7g7f", "3c3d"]))[1] == "not_waiting"
    assert refused(put(game, club.member(), ["7g7f", "3c3d"])) == (403, "not_your_game")


def test_the_opponent_and_a_spectator_learn_nothing(club):
    game, spectator = shogi(club).play(*PUSHED), club.member()
    others = (game.white, spectator)
    visitors = [Visitor(club.url) for _ in others]
    for visitor, other in zip(visitors, others, strict=True):
        visitor.sign_in(other.name)
    page = f"/games/{game.id}"

    def seen():
        return [
            *(other.http.get(page + part).text for other in others for part in ("", "/conditionals")),
            *(other.live(game.id).first for other in others),
            *(each.get(page + part).text for each in visitors for part in ("/frames", "/conditionals")),
            *(each.read(page) for each in visitors),
        ]

    before, sockets = seen(), [other.live(game.id) for other in others]
    put(game, game.black, CHAIN).raise_for_status()
    assert seen() == before
    assert [each.get(f"{page}/conditionals").status_code for each in visitors] == [200, 403]
    assert refused(spectator.http.get(f"{page}/conditionals")) == (403, "not_your_game")
    assert not any("2h2d" in each.get(page).text for each in visitors)

    game.play("2c2d")
    for socket in sockets:
        own, answer = socket.next(), socket.next()
        assert (own["move"], answer["move"]) == ("2c2d", "2h2d")
        assert answer.keys() == own.keys()
    assert lines(game, game.white) == []
    for visitor in visitors:
        visitor.close()
