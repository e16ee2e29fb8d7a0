from kiin.storage.models import Notice, Role
from tests.support.program import WALLS, Game
from tests.support.visitor import words


def test_a_declined_challenge_is_told_until_it_is_read(club):
    challenger, rival = club.member(), club.member()
    rival.http.delete(f"/challenges/{challenger.challenge(rival).json()['id']}")
    visitor, told = club.visitor(challenger), f"{rival.name} has declined"
    assert told in visitor.read("/") and "You have new notices" in visitor.read("/parts/notices")
    assert told not in words(visitor.post(f"/notices/{Notice.objects.get(member=challenger.id).id}/read"))
    assert told in visitor.read("/notices")


def test_a_result_is_told_to_the_player_who_was_elsewhere(club):
    game = Game(club.member(), club.member()).play("Q16", "D4")
    game.do(game.black, "resign")
    assert "White wins by resignation" in club.visitor(game.white).read("/notices")
    assert "will come here" in club.visitor(game.black).read("/notices")


def test_a_go_officer_is_told_of_a_referred_count(club):
    game = Game(club.member(), club.member(), size=9).play(*WALLS)
    game.do(game.black, "refer")
    assert "count awaits" in club.visitor(club.member(roles=[Role.GO_OFFICER])).read("/")
    assert "count awaits" not in club.visitor(club.member()).read("/")
