"""Claiming, merging, downloading and leaving, and the audit."""

import io
import json
import re
from zipfile import ZipFile

import pytest
from django.contrib.auth.hashers import make_password

from kiin.services import members, verifying
from kiin.storage.models import Letter, Member, Notice, Role
from tests.support.program import Game
from tests.support.server import kiin
from tests.support.visitor import words

NEW_PASSWORD = "a-password-of-my-own"


@pytest.fixture
def administrator(club):
    return club.visitor(club.member(roles=[Role.ADMINISTRATOR]))


def win(winner, loser):
    game = Game(winner, loser, rated=True, clock="jikkuri").play("Q16", "D4")
    game.do(loser, "resign")
    return game


def test_an_imported_member_gets_their_account_by_their_own_number_and_not_by_a_stranger_s(
    club, administrator
):
    name, visitor = club.unused_name(), club.visitor()
    member = club.change(lambda: members.enrol(name, make_password(None), None, is_active=True))
    assert visitor.post("/sign-up", name=name, password=NEW_PASSWORD).url.path == "/people/claim"
    club.visitor().post("/people/claim", name=name, password="a-stranger-s-password")
    code = re.search(
        r'id="code">(\d+)', visitor.post("/people/claim", name=name, password=NEW_PASSWORD).text
    )[1]
    assert "wrong" in words(visitor.sign_in(name, NEW_PASSWORD))
    assert code not in administrator.read("/people/claims")
    assert "not the number" in words(administrator.post("/people/claims", member=member.id, code="x"))
    administrator.post("/people/claims", member=member.id, code=code)
    visitor.sign_in(name, NEW_PASSWORD)
    assert visitor.is_signed_in
    assert "still without a password" in words(
        club.visitor().post("/people/claim", name=name, password=NEW_PASSWORD)
    )


def test_a_merger_is_shown_first_and_then_rates_both_entries_games_as_one_player_s(club, administrator):
    kept, spare, rival = (club.member(2000) for _ in range(3))
    win(kept, rival)
    game = win(spare, rival)
    path = f"/people/{kept.id}/merge"
    assert "2012 → 2023" in words(administrator.post(path, other=spare.name))
    assert kept.rating == 2012
    administrator.post(path, other=spare.name, confirmed="")
    assert (kept.rating, rival.rating) == (2023, 1977)
    assert kept.name in (kept.get(f"/games/{game.id}")[side] for side in ("black", "white"))
    assert not Member.objects.filter(id=spare.id).exists()
    assert [
        fault for fault in club.outside(lambda: list(verifying.faults())) if kept.name in fault.facts.values()
    ] == []
    assert "have played each other" in words(administrator.post(path, other=rival.name, confirmed=""))
    assert f"{spare.name} has been merged into {kept.name}" in administrator.read("/people/audit")


def test_a_member_downloads_their_own_data_and_none_of_the_opponent_s_secrets(club, mail_member):
    member, rival = mail_member(), mail_member()
    game = Game(member, rival).play("Q16")
    game.do(member, "chat", text="Mine")
    game.do(rival, "chat", text="Theirs")
    archive = ZipFile(io.BytesIO(club.visitor(member).get("/people/data.zip").content))
    text, [record] = archive.read("member.json").decode(), archive.namelist()[:-1]
    assert json.loads(text)["member"][0]["email"] == member.mail.address
    assert [said["text"] for said in json.loads(text)["chat"]] == ["Mine"]
    assert [word for word in (rival.mail.address, "pbkdf2", "digest") if word in text] == []
    assert b";B[pd]" in archive.read(record)


def test_one_who_leaves_loses_their_contact_details_and_keeps_their_results(club, mail_member, administrator):
    member, rival, secretary = (
        mail_member(rating=2000),
        club.member(2000),
        mail_member(roles=[Role.SECRETARY]),
    )
    game, running = win(member, rival), Game(member, rival)
    member.mail.answers(member.mail.gets("手番"), "幹事様\nお世話になりました。")
    secretary.mail.gets(member.mail.address)
    visitor, path = club.visitor(member), f"/people/{member.id}/leave"
    assert club.visitor(rival).get(path).status_code == 403
    assert "First finish or resign" in words(visitor.post(path, name=member.name))
    running.do(member, "resign")
    administrator.post(f"/office/members/{member.id}/rename", name=(name := club.unused_name()))
    member.name = name
    assert "has left" in words(visitor.post(path, name=member.name))
    assert (visitor.is_signed_in, member.http.get("/games").status_code) == (False, 401)
    kept = [*Member.objects.values(), *Letter.objects.values(), *Notice.objects.values()]
    assert member.mail.address not in str(kept)
    assert (rival.rating, member.name in club.visitor(rival).read(f"/games/{game.id}")) == (1988, True)
    assert member.name in club.visitor(rival).read(f"/members/{member.id}")
    assert member.name not in administrator.read("/office")


def test_the_audit_and_the_archive_of_games_are_for_officers(club, administrator):
    member, officer = club.member(), club.member(roles=[Role.GO_OFFICER])
    game = Game(member, officer).play("Q16")
    administrator.post(f"/office/members/{member.id}/rename", name=f"={member.name}")
    assert f"was renamed ={member.name}" in administrator.read("/people/audit")
    assert member.name in administrator.get("/people/audit", format="csv").text
    assert "renamed" not in club.visitor(officer).read("/people/audit")
    stranger = club.visitor(club.member())
    assert {
        stranger.get(f"/people/{path}").status_code for path in ("audit", "games.zip", "claims", "1/merge")
    } == {403}
    names = ZipFile(io.BytesIO(administrator.get("/people/games.zip").content)).namelist()
    assert [name for name in names if name.endswith(f"-{game.id}.sgf")]


def test_old_sheets_add_nothing_after_a_merger_or_a_departure_and_the_older_rating_holds(
    club, administrator, tmp_path
):
    old, rival, new = club.unused_name(), club.unused_name(), club.member()
    roll, results = tmp_path / "members.csv", tmp_path / "results.csv"
    roll.write_text(f"name,rating,email\n{old},2600,\n{rival},2600,left@example.org\n", encoding="utf-8")
    results.write_text(
        f"date,black,white,stones,komi,winner\n2026-02-01,{old},{rival},0,6.5,{old}\n", encoding="utf-8"
    )

    def bring_in():
        kiin("import", "members", roll, "--date", "2026-01-01", "--data", club.folder)
        kiin("import", "go-results", results, "--data", club.folder)

    bring_in()
    club.visitor(new).post("/account/rank", rank="10級")
    administrator.post(f"/people/{new.id}/merge", other=old, confirmed="")
    administrator.post(f"/people/{Member.objects.get(name=rival).id}/leave", name=rival)
    bring_in()
    assert new.rating == 2612
    assert (Member.objects.filter(name=old).exists(), Member.objects.get(name=rival).email) == (False, "")


def test_the_page_for_a_forgotten_password_leads_an_imported_member_to_the_claim(club):
    assert 'href="/people/claim"' in club.visitor().get("/mail/forgotten").text
