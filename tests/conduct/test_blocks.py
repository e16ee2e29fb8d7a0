import io
import json
from urllib.parse import quote
from zipfile import ZipFile

import pytest

from kiin.services import games
from kiin.services.mail import drafts
from kiin.storage.models import Block, Letter, Notice, Role
from tests.support import library
from tests.support.correspondent import text_of
from tests.support.program import Game, Live, refused
from tests.support.server import eventually
from tests.support.visitor import words


def block(club, member, other):
    pages = club.visitor(member)
    pages.post(f"/conduct/members/{other.id}/block")
    return pages


def archived(pages):
    return json.loads(ZipFile(io.BytesIO(pages.get("/people/data.zip").content)).read("member.json"))


def test_no_challenge_passes_either_way_until_the_block_is_undone(club):
    member, pest, bystander = club.member(), club.member(), club.member()
    pest.challenge(member).raise_for_status()
    members_open, pests_open = member.challenge(None), pest.challenge(None)
    pages, pests_pages = block(club, member, pest), club.visitor(pest)

    assert refused(pest.challenge(member)) == (403, "takes_no_challenge")
    assert refused(member.challenge(pest)) == (403, "you_have_blocked")
    for one, its_pages, own, hidden in (
        (member, pages, members_open, pests_open),
        (pest, pests_pages, pests_open, members_open),
    ):
        assert [each["id"] for each in one.get("/challenges")] == [own.json()["id"]]
        assert f"/challenges/{hidden.json()['id']}/" not in its_pages.get("/").text
        assert refused(one.accept(hidden)) == (404, "no_such_challenge")
    assert len(bystander.get("/challenges")) == 2

    assert "?opponent=" not in pages.get(f"/members/{pest.id}").text
    online = Live(f"{club.url}/live/club", additional_headers=pests_pages.cookies, origin=club.url)
    offer, onlooker = f'?opponent={quote(pest.name)}"', club.visitor(bystander)
    eventually(lambda: offer in onlooker.get("/").text)
    assert offer not in pages.get("/").text
    online.close()
    # A missing button would tell them of the block.
    assert "?opponent=" in pests_pages.get(f"/members/{member.id}").text
    assert f"Members you have blocked {pest.name}" in pages.read("/account")
    pests_pages.post(f"/conduct/members/{member.id}/unblock")
    assert refused(pest.challenge(member)) == (403, "takes_no_challenge")
    pages.post(f"/conduct/members/{pest.id}/unblock")
    assert pest.accept(members_open).status_code == 200


def test_the_blocked_member_finds_no_word_of_it(club):
    member, pest = club.member(), club.member()
    pests_pages = club.visitor(pest)
    before = pests_pages.read(f"/members/{member.id}")
    pages = block(club, member, pest)
    assert pests_pages.read(f"/members/{member.id}") == before
    assert not Notice.objects.filter(member=pest.id).exists()
    assert "block" not in pest.challenge(member).text
    assert "block" not in archived(pests_pages)
    assert [row["blocked_id"] for row in archived(pages)["block"]] == [pest.id]
    assert "cannot block yourself" in words(pages.post(f"/conduct/members/{member.id}/block"))


def test_their_game_goes_on_with_no_chat_greeting_or_remark(club, mail_member):
    member, pest = mail_member("en"), mail_member("en")
    game = Game(pest, member)
    notice, live = pest.mail.gets(f"/games/{game.id}"), pest.live(game.id)
    game.do(pest, "chat", text="An oaf, written before the block")
    pages = block(club, member, pest)

    for player in (pest, member):
        assert refused(player.act(game.id, "chat", text="oaf")) == (403, "messages_closed")
    live.send("chat", text="oaf")
    assert live.until("refused")["code"] == "messages_closed"
    pest.mail.answers(notice, "Q16\nYou are a clumsy oaf")
    pest.mail.gets("yours was not passed on")
    assert "oaf" not in text_of(member.mail.gets("Q16"))
    assert len(games.read(game.id).chat) == 1

    game.play("D4").do(pest, "resign")
    body = {"node": 1, "moves": [], "text": "oaf"}
    card = library.card_of(pages, game.id)
    assert library.call(club.visitor(pest), "POST", f"{card}/remarks", json=body).status_code == 403
    assert not any("oaf" in repr(drafts.draft(each)) for each in Letter.objects.filter(member=member.id))


@pytest.mark.parametrize("is_blocker", [True, False])
def test_a_block_follows_a_merger_and_goes_when_either_member_leaves(club, is_blocker):
    kept, spare, other, twice = (club.member() for _ in range(4))
    pairs = [(spare, other), (spare, twice), (kept, twice), (spare, kept)]
    turned = 1 if is_blocker else -1
    rows = [pair[::turned] for pair in pairs]
    club.change(lambda: [Block.objects.create(member_id=one.id, blocked_id=two.id) for one, two in rows])
    administrator = club.visitor(club.member(roles=[Role.ADMINISTRATOR]))

    def blocks():
        found = Block.objects.filter(member__gte=kept.id).values_list("member", "blocked")
        return {pair[::turned] for pair in found}

    administrator.post(f"/people/{kept.id}/merge", other=spare.name, confirmed="1")
    assert blocks() == {(kept.id, other.id), (kept.id, twice.id)}
    administrator.post(f"/people/{other.id}/leave", name=other.name)
    assert blocks() == {(kept.id, twice.id)}
