import re

from tests.support.library import call, card_of, found, random_moves, sgf, upload
from tests.support.program import Game
from tests.support.visitor import words


def test_only_members_see_records_and_only_the_uploader_or_an_administrator_removes_one(club):
    owner, other = club.visitor(club.member()), club.visitor(club.member())
    administrator, stranger = club.visitor(club.member(roles=["administrator"])), club.visitor()
    first, second = upload(owner, {f"{n}.sgf": sgf(random_moves(n, 4), PB="削除") for n in (3, 4)})[
        "added"
    ].values()
    for path in ("", "/position", "/file", "/diagram.svg", "/diagram.png", "/sheet.pdf", "/attach"):
        assert stranger.get(f"/library/{first}{path}").url.path == "/sign-in"
    for path in ("/library", "/library/upload", "/library/games/1", "/library/results/1"):
        assert stranger.get(path).url.path == "/sign-in"
    for path in ("upload/1/0", "upload/1", f"{first}/remarks", f"{first}/remove", f"{first}/detach"):
        assert call(stranger, "POST", path).url.path == "/sign-in"
    assert call(other, "POST", f"{first}/remove").status_code == 403
    assert found(other, player="削除") == {first, second}
    call(owner, "POST", f"{first}/remove")
    call(administrator, "POST", f"{second}/remove")
    assert found(other, player="削除") == set()


def test_remarks_are_between_the_two_players(club):
    game = Game(club.member(), club.member()).play("Q16", "D4")
    game.do(game.white, "resign")
    black, white = club.visitor(game.black), club.visitor(game.white)
    administrator = club.visitor(club.member(roles=["administrator"]))
    card = card_of(black, game.id)

    def say(visitor, **fields):
        return call(
            visitor, "POST", f"{card}/remarks", json={"node": 1, "moves": [], "text": "sotto"} | fields
        )

    assert say(administrator).status_code == 403
    for wrong in ({"text": " "}, {"text": "x" * 1001}, {"moves": ["Q16"]}, {"node": 3}, {"node": "x"}):
        assert say(black, **wrong).status_code == 422
    remarks = [say(black, moves=["C3"]).json()["id"], say(black).json()["id"]]
    assert white.read("/notices").count("has added a comment") == 1
    assert "sotto" not in administrator.get(f"/library/{card}").text
    assert "sotto" not in administrator.get(f"/library/{card}/file").text
    for visitor, left in ((white, 2), (black, 0)):
        for remark in remarks:
            call(visitor, "DELETE", f"{card}/remarks/{remark}")
        assert white.get(f"/library/{card}").text.count("sotto") == left


def test_a_go_officer_attaches_a_record_to_a_result(club):
    game = Game(
        club.member(1500, name="添付（架空）"), club.member(1500), rated=True, clock="hayago", colour=None
    )
    game.play("Q16", "D4").do(game.white, "resign")
    owner, officer = club.visitor(game.black), club.visitor(club.member(roles=["go_officer"]))
    secretary = club.visitor(club.member(roles=["secretary"]))
    [record] = upload(owner, {"paper.sgf": sgf(random_moves(5, 6))})["added"].values()
    [target] = re.findall(
        r'value="(result-\d+)"', officer.get(f"/library/{record}/attach", player="添付").text
    )
    for visitor in (owner, secretary):
        assert call(visitor, "POST", f"{record}/attach", data={"target": target}).status_code == 403
    assert "添付（架空）" in words(call(officer, "POST", f"{record}/attach", data={"target": target}))
    assert f'"/library/{record}"' in owner.get(f"/games/{game.id}/result").text
    link = owner.link(f"/members/{game.black.id}", r"/library/results/\d+")
    assert owner.get(link).url.path == f"/library/{record}"
    assert "only an administrator" in words(call(owner, "POST", f"{record}/remove"))
    assert call(secretary, "POST", f"{record}/detach").status_code == 403
    call(officer, "POST", f"{record}/detach")
    assert owner.get(link).status_code == 404
