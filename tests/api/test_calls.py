import re
from pathlib import Path
from urllib.parse import quote

import pytest
from pydantic import TypeAdapter

from kiin.presentation.game_json import GameJson
from tests.support.program import Game, refused


def documented_calls(member):
    paths = member.get("/openapi.json")["paths"]
    return [(method.upper(), path) for path, methods in paths.items() for method in methods]


def test_every_call_needs_a_token_and_a_cookie_will_not_do(club):
    member = club.member()
    visitor, calls = club.visitor(member), documented_calls(member)
    assert len(calls) >= 9
    for method, path in calls:
        for headers in ({}, {"Authorization": "Bearer kiin_wrong"}, {"Authorization": member.token}):
            answer = visitor.http.request(method, re.sub(r"{\w+}", "1", path), headers=headers, json={})
            assert refused(answer) == (401, "not_signed_in")


def test_the_manual_lists_every_call_of_the_openapi_document(club):
    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    for method, path in documented_calls(club.member()):
        assert f"`{method} {re.sub(r'{[a-z]+_id}', '{id}', path)}`" in manual


def test_a_game_has_the_shape_that_openapi_promises(club):
    game = Game(club.member(), club.member(), clock="hayago").play("Q16", "D4")
    finished = game.do(game.black, "resign")
    assert TypeAdapter(GameJson).validate_python(finished) == finished


@pytest.mark.parametrize(
    ("method", "path", "body", "refusal"),
    [
        ("GET", "/games/999999999", None, (404, "no_such_game")),
        ("GET", f"/games/{10**30}/record", None, (404, "no_such_game")),
        ("GET", "/games/abc", None, (404, "no_such_call")),
        ("GET", "/", None, (404, "no_such_call")),
        ("POST", "/nothing", b"{}", (404, "no_such_call")),
        ("GET", "/members/nobody", None, (404, "no_such_member")),
        ("PUT", "/challenges", b"{}", (405, "wrong_method")),
        ("POST", "/challenges", b"", (422, "invalid_request")),
        ("POST", "/challenges", b"[]", (422, "invalid_request")),
        ("POST", "/challenges", b'{"game":', (422, "invalid_request")),
        ("POST", "/challenges", b"\xff\xfe", (422, "invalid_request")),
        ("POST", "/challenges", b'{"game":"go","clock":"hayago","komi":NaN}', (422, "invalid_request")),
        ("POST", "/challenges", b'{"game":"go","clock":"hayago","komi":"inf"}', (422, "invalid_request")),
        (
            "POST",
            "/challenges",
            b'{"game":"go","clock":"hayago","opponent":"\\ud800"}',
            (422, "invalid_request"),
        ),
        pytest.param("POST", "/challenges", b"[" * 60_000, (422, "invalid_request"), id="deep"),
        pytest.param("POST", "/challenges", b" " * 70_000, (413, "too_large"), id="large"),
    ],
)
def test_a_bad_call_gets_a_json_refusal(club, method, path, body, refusal):
    assert refused(club.member().http.request(method, path, content=body)) == refusal


def test_a_body_may_come_in_chunks(club):
    chunks = iter([b'{"game":"go",', b'"clock":"hayago"}'])
    assert "id" in club.member().http.post("/challenges", content=chunks).json()


@pytest.mark.parametrize(
    ("name", "asked"), [("架空 花子", "架空　花子"), ("A/B 100%", "ａ/b100%"), ("What?#", "what?#")]
)
def test_a_member_is_found_however_the_name_is_spaced_or_cased(club, name, asked):
    answer = club.member(name=name).get(f"/members/{quote(asked, safe='')}")
    assert answer == {
        "name": name,
        "go": {"rating": None, "rank": None},
        "shogi": {"rank": None},
        "chushogi": {"rank": None},
    }
