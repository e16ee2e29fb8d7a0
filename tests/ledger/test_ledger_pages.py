import html
import re

import pytest

from kiin.services.ratings import register
from kiin.services.ratings.corrections import Voided
from kiin.storage.models import UploadPiece
from tests.support.ledger import RESULTS_HEADER, correct, imported, member, numbers, ratings, won
from tests.support.visitor import words

_UPLOAD = "/sheets/go-results"


def upload(visitor, text):
    return visitor.post(_UPLOAD, _UPLOAD, files={"sheet": ("results.csv", text.encode())})


def shown(page):
    return html.unescape(re.search(r'name="shown" value="([^"]+)"', page.text)[1])


def test_an_officers_large_sheet_is_previewed_and_only_they_confirm_it_once(club, officer, trio):
    a, b, _ = trio
    visitor, other = club.visitor(officer), club.visitor(club.member(roles=["go_officer"]))
    token = shown(upload(visitor, RESULTS_HEADER + (" " * 100_000 + "\n") * 30 + won("2020-01-05", a, b)))
    assert "no longer waiting" in words(other.post(f"{_UPLOAD}/confirm", _UPLOAD, shown=token))
    waiting = UploadPiece.objects.filter(member=officer.id)
    assert (ratings(a), waiting.exists()) == ([2100], True)
    assert "Rows added: 1" in words(visitor.post(f"{_UPLOAD}/confirm", _UPLOAD, shown=token))
    assert "no longer waiting" in words(visitor.post(f"{_UPLOAD}/confirm", _UPLOAD, shown=token))
    assert (ratings(a), waiting.exists()) == ([2112], False)


def test_a_member_without_a_role_cannot_send_a_large_sheet(club):
    answer = club.visitor(club.member()).post(
        _UPLOAD, "/account", files={"sheet": ("a.csv", b"a" * 1_100_000)}
    )
    assert "over the limit" in words(answer)


@pytest.mark.parametrize("padding", [0, 100_000], ids=["read by the server", "read by another process"])
def test_faults_are_shown_as_text(club, officer, trio, padding):
    sheet = RESULTS_HEADER + won("2020-13-45", "<b>x</b>", trio[0]) + " " * padding
    page = upload(club.visitor(officer), sheet)
    assert ("Faults found: 2" in words(page), "<b>x</b>" in page.text) == (True, False)


def test_each_page_is_for_members_or_for_its_officers(club, officer, trio):
    a, b, _ = trio
    imported("go-results", RESULTS_HEADER + won("2020-01-05", a, b))
    [number] = numbers(a)
    correct(officer, Voided(number), "Never played")
    revision = register.revisions().first().id
    for_members = [f"/go-results/{number}", "/go-results/corrections", f"/go-results/corrections/{revision}"]
    lists = ["/go-results", "/ranking?day=2020-01-05", "/ranking?format=xlsx", "/ranking?day=never"]
    for_officers = [
        *("/sheets", _UPLOAD, f"{_UPLOAD}/blank.xlsx", f"{_UPLOAD}/export.csv", "/go-results/add"),
        *(
            f"/go-results/{number}/correct",
            f"/go-results/{number}/void",
            f"/go-results/starts/{member(a).id}",
        ),
    ]
    stranger, plain, keeper = club.visitor(), club.visitor(club.member()), club.visitor(officer)
    for path in for_members + lists + for_officers:
        assert stranger.get(path).url.path == "/sign-in", path
        assert plain.get(path).status_code == (403 if path in for_officers else 200), path
        assert keeper.get(path).status_code == 200, path
    assert f"{_UPLOAD}/export.csv" in keeper.get("/sheets").text
    assert keeper.get("/sheets/members/export.csv").status_code == 403
    for path in for_members:
        assert {"Never played", f"Winner: {a}"} <= set(
            re.findall(rf"Never played|Winner: {a}", plain.read(path))
        )


@pytest.mark.parametrize(("strength", "rating"), [("９級", 2200), ("2345", 2345)])
def test_a_declared_rank_is_corrected_after_its_preview(club, officer, trio, strength, rating):
    visitor, path = club.visitor(officer), f"/go-results/starts/{member(trio[0]).id}"
    fields = {"strength": strength, "reason": "Declared wrongly"}
    preview = visitor.post(path, path, **fields)
    assert (f"2100 → {rating}" in words(preview), ratings(trio[0])) == (True, [2100])
    visitor.post(path, path, seen=re.search(r'name="seen" value="(\d+)"', preview.text)[1], **fields)
    assert ratings(trio[0]) == [rating]
