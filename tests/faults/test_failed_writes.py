from tests.support.failing import hanging_up_at_commit, refusing_writes
from tests.support.postgres import needs_postgresql
from tests.support.program import Game, refused


def test_a_move_that_is_not_stored_is_refused_on_socket_and_http_and_shown_to_nobody(club):
    game = Game(club.member(), club.member())
    black, white = game.black.live(game.id), game.white.live(game.id)
    with refusing_writes(club, game):
        black.send("move", move="Q16", ply=0)
        answer = black.next()
        assert (answer["type"], answer["code"]) == ("refused", "not_stored")
        assert "nothing has changed" in answer["message"]
        assert refused(game.black.act(game.id, "move", move="Q4", ply=0)) == (503, "not_stored")
        assert game.now["moves"] == []
    black.send("move", move="D4", ply=0)
    assert [live.next()["move"] for live in (black, white)] == ["D4", "D4"]
    assert game.now["moves"] == ["D4"]


@needs_postgresql
def test_a_move_whose_commit_is_cut_off_is_answered_as_in_doubt_and_may_be_repeated(club):
    game = Game(club.member(), club.member())
    with hanging_up_at_commit(club, game):
        assert refused(game.black.act(game.id, "move", move="Q16", ply=0)) == (503, "not_confirmed")
    assert game.do(game.black, "move", move="Q16", ply=0)["moves"] == ["Q16"]
