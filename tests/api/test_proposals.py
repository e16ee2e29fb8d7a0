import sys

from kiin.games.go.position import GoPosition
from kiin.worker import proposals
from tests.support.program import WALLS, Game
from tests.support.server import eventually


def test_the_proposal_reaches_a_socket_and_leaves_seq_as_it_was(club):
    game = Game(club.member(), club.member(), size=9, clock="jikkuri").play(*WALLS[:-1])
    live = game.black.live(game.id)
    passed = game.do(game.white, "move", move="pass", ply=len(WALLS) - 1)
    assert live.until("mark").items() >= {"side": None, "dead": ["G7"]}.items()
    game.do(game.black, "accept", dead=[], seq=passed["seq"])
    assert game.do(game.white, "accept", dead=[])["winner"] == "white"


def test_a_count_that_was_resumed_gets_a_new_proposal(club):
    game = Game(club.member(), club.member(), size=9).play(*WALLS)
    game.do(game.black, "resume")
    game.play("pass", "B2", "pass", "pass")
    assert eventually(lambda: game.now["dead"]) == ["G7", "B2"]


def test_a_broken_estimator_proposes_nothing_so_that_the_count_can_go_on(monkeypatch, caplog):
    monkeypatch.setattr(proposals, "_ESTIMATOR", (sys.executable, "-c", "raise SystemExit(1)"))
    assert proposals.dead_stones(GoPosition.start()) == ()
    assert "could not be worked out" in caplog.text
