from tests.support.league import made_up
from tests.support.program import refused
from tests.support.visitor import words

A, B, *_ = made_up(4)


def test_a_block_stops_no_pairing_and_a_suspension_is_no_sanction(league):
    assert "You have blocked" in words(league.visitor(B).post("/conduct/members/1/block"))
    league.open(1, "A", list(league.players))
    league.issue(1)
    league.go_to(0, 7, 1)
    game_id = league.games(1, 1)[A, B]
    league.move(A, game_id, "7g7f").raise_for_status()
    assert refused(league.players[A].act(game_id, "chat", text="Hello")) == (403, "messages_closed")

    before = league.table(1)
    page = league.secretary.post("/conduct/members/2/suspend", reason="Abuse")
    assert "Suspended until it is lifted" in words(page)
    assert "call-off" not in page.text
    assert "belongs to the league" in words(
        league.secretary.post(f"/conduct/members/2/games/{game_id}/call-off")
    )
    assert league.table(1) == before
