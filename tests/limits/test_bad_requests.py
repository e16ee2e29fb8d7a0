"""Requests that cannot be read or stored, sent to the shared club."""

import pytest

from kiin.files.record_tree import read_upload
from kiin.services.limits import table
from tests.support.library import call, zipped
from tests.support.limits import connected, status_from
from tests.support.program import Game, refused
from tests.support.server import kiin
from tests.support.visitor import words

FORM = "application/x-www-form-urlencoded"
PARTS = "multipart/form-data; boundary=b"


def part(head, value):
    return b"--b\r\nContent-Disposition: form-data; %b\r\n\r\n%b\r\n--b--\r\n" % (head, value)


@pytest.mark.parametrize(
    ("path", "kind", "body"),
    [
        ("/rules/a%00", None, None),
        ("/people/claim?name=a%00", None, None),
        ("/people/claim?%00=a", None, None),
        ("/sign-in", FORM, b"username=a%00"),
        ("/sign-in", FORM, b"username=a\0"),
        ("/sign-in", PARTS, part(b'name="username"', b"a\0")),
        ("/library/1/remarks", "application/json", rb'{"text": "\\\u0000"}'),
        ("/library/1/remarks", FORM, rb'{"text": "\u0000"}'),
    ],
)
def test_nul_is_refused_wherever_it_is_sent(club, path, kind, body):
    headers = {"Content-Type": kind} if kind else {}
    answer = club.visitor().http.request("POST" if body else "GET", path, content=body, headers=headers)
    assert (answer.status_code, "cannot be stored" in words(answer)) == (422, True)


def test_nul_is_refused_in_calls_and_on_sockets_and_its_spelling_is_only_text(club):
    game = Game(club.member(), club.member())
    assert refused(game.black.http.get("/members/a%00")) == (422, "unstorable_text")
    assert refused(game.black.act(game.id, "chat", text="a\0")) == (422, "unstorable_text")
    live = game.black.live(game.id)
    live.send("chat", text="a\0")
    assert live.next()["code"] == "unstorable_text"
    live.send("chat", text=r"\u0000")
    assert live.next()["text"] == r"\u0000"


@pytest.mark.parametrize("charset", ["utf-7", "unicode_escape", "hex", "idna"])
def test_a_request_cannot_choose_a_codec_that_makes_surrogates_or_no_text(club, charset):
    headers = {"Content-Type": f"text/plain; charset={charset}"}
    answer = club.visitor().http.get("/people/claim?name=%2B2AA-%5Cud800%FF", headers=headers)
    assert r"+2AA-\ud800" in answer.text


def test_a_part_in_an_unknown_character_set_is_no_fault(club):
    body = part(b"name=\"a\"; filename*=bogus''%41", b"x")
    answer = club.visitor().http.post("/sign-in", content=body, headers={"Content-Type": PARTS})
    assert 400 <= answer.status_code < 500


def test_an_upload_s_names_and_text_lose_what_cannot_be_stored():
    archive = zipped({"a_b.sgf": "(;SZ[9]PB[x\0y]C[\0];B[aa])"}).replace(b"a_b", b"a\0b")
    [game] = read_upload("all.zip", archive)
    assert (game.file, game.details.black, "\0" in game.text) == ("a b.sgf", "x y", False)


def test_nul_in_a_sheet_is_a_fault_of_its_cell(tmp_path):
    (members := tmp_path / "members.csv").write_text(
        "name,rank\n架空一郎,初段\n架空\0二郎,初段\n架空三郎,初段\n"
    )
    (results := tmp_path / "results.csv").write_text("date,black,white,stones,komi,winner\n")
    done = kiin("rating", members, results, check=False)
    assert (done.returncode, "NUL" in done.stderr) == (1, True)


def test_deep_json_and_a_form_where_json_is_due_are_refused(club):
    visitor = club.visitor(member := club.member())
    assert call(visitor, "POST", "upload/1", content=b'{"x":' + b"[" * 60_000).status_code == 422
    assert call(visitor, "POST", "upload/1", files={"piece": b"x"}).status_code == 422
    assert refused(member.http.post("/challenges", files={"piece": b"x"})) == (422, "invalid_request")


def test_integers_of_any_size_are_refused(club):
    game, huge = Game(club.member(), club.member()), 10**30
    assert refused(game.black.act(game.id, "move", move="Q16", ply=huge)) == (409, "wrong_ply")
    assert refused(game.black.act(huge, "resign")) == (404, "no_such_game")
    assert refused(game.black.http.post(f"/challenges/{huge}/accept")) == (404, "no_such_challenge")
    assert refused(game.black.challenge(game.white, size=huge))[0] == 422
    (live := game.black.live(game.id)).send("resign", seq=-huge)
    assert live.next()["code"] == "game_moved_on"


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"GET / HTTP/1.1\r\nHost: localhost\r\nX: %b\r\n\r\n" % (b"a" * table.HEAD_BYTES), 431),
        (b"GET /" + b"a" * table.HEAD_BYTES, 431),
        (b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n" * 100, 429),
        (b"\x16\x03\x01 not HTTP\r\n\r\n", 400),
        ("GET /?碁 HTTP/1.1\r\nHost: localhost\r\n\r\n".encode(), 400),
        (b"POST /sign-in HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n", 413),
    ],
    ids=["long header", "endless address", "pipelined", "not HTTP", "raw kanji", "huge body"],
)
def test_a_malformed_or_oversized_request_is_answered_before_it_has_all_come(club, sent, status):
    with connected(club.server.port) as connection:
        connection.sendall(sent)
        assert status_from(connection) == status
    assert "Invalid HTTP" not in club.server.printed


@pytest.mark.parametrize(
    "rest", [b"Content-Length: 2\r\n\r\n{}", b"Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n"]
)
def test_an_upgrade_with_a_body_is_refused_with_the_cause_and_one_without_is_served(club, rest):
    head = b" HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n"
    with connected(club.server.port) as connection:
        connection.sendall(b"POST /api/challenges" + head + rest)
        answer = connection.recv(65536)
    assert (answer.split()[1], b"cannot ask for an Upgrade" in answer) == (b"400", True)
    with connected(club.server.port) as connection:
        connection.sendall(b"GET /healthz" + head + b"\r\n")
        assert status_from(connection) == 200
