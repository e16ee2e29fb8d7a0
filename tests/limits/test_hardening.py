"""Headers, cookies, proxies and the privacy of a club's files."""

from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from kiin.site.private import keep_private
from tests.support.ports import free_port
from tests.support.program import Live
from tests.support.server import Server, eventually, kiin
from tests.support.visitor import PASSWORD, Visitor


@pytest.mark.parametrize("path", ["/sign-in", "/nothing", "/api/games", "/static/kiin/mark.svg", "/%00"])
def test_every_answer_has_the_security_headers_once(club, path):
    headers = club.visitor().get(path).headers
    [policy] = headers.get_list("Content-Security-Policy")
    assert policy == "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "same-origin")
    assert "Strict-Transport-Security" not in headers


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (("--url", "https://go.example.org"), "--proxy 127.0.0.1"),
        (("--proxy", "proxy.example.org"), "10.0.0.0/24"),
        (("--proxy", "127.0.0.1,0.0.0.0/0"), "Name the proxy's own"),
    ],
)
def test_a_proxy_that_is_missing_or_misnamed_stops_the_start_with_the_remedy(tmp_path, arguments, remedy):
    done = kiin("serve", "--data", tmp_path, *arguments, check=False)
    assert (done.returncode, remedy in " ".join(done.stderr.split())) == (2, True)


def test_behind_tls_cookies_are_secure_files_private_and_only_the_named_proxy_is_believed(tmp_path):
    port = free_port()
    (data := tmp_path / "data").mkdir(mode=0o755)
    options = ("--data", data, "--url", "https://go.example.org", "--proxy", "192.0.2.0/24")
    with Server(*options, port=port, umask=0), closing(Visitor(f"http://127.0.0.1:{port}")) as visitor:
        page = visitor.get("/sign-up")
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
        [(name, token)] = page.cookies.items()
        visitor.http.headers["Cookie"] = f"{name}={token}"

        def post(path, **fields):
            # Believed, this header would make Django ask for a Referer, and refuse the form.
            headers, fields = {"X-Forwarded-Proto": "https"}, {"csrfmiddlewaretoken": token, **fields}
            return visitor.http.post(path, data=fields, headers=headers, follow_redirects=False)

        joined, language = (
            post("/sign-up", name="Made Up", password=PASSWORD),
            post("/language", language="ja"),
        )
        assert (joined.status_code, language.status_code) == (302, 302)
        cookies = [*joined.cookies.jar, *language.cookies.jar]
        assert len(cookies) == 5
        assert [cookie.name for cookie in cookies if not cookie.secure] == []

        url = f"http://127.0.0.1:{port}/live/club"
        headers = {"Cookie": "; ".join(f"{cookie.name}={cookie.value}" for cookie in cookies)}
        Live(url, origin="https://go.example.org", additional_headers=headers).close()
        for origin in ("http://go.example.org", f"http://127.0.0.1:{port}"):
            with pytest.raises(InvalidStatus, match="403"):
                Live(url, origin=origin, additional_headers=headers)

        eventually(lambda: [*data.glob("backups/*.zip")])
        assert [path.name for path in (data, *data.glob("*"), *data.glob("*/*.zip")) if is_open(path)] == []


def is_open(path):
    return path.stat().st_mode & 0o077


def test_a_club_s_loose_files_are_closed_and_nothing_else_is(tmp_path):
    own = ["club.sqlite3", "club.sqlite3-wal", "secret.key", "serving.lock", "backups/daily-1.zip"]
    (tmp_path / "backups").mkdir()
    for name in (*own, "minutes.txt"):
        (tmp_path / name).touch()
        (tmp_path / name).chmod(0o664)
    tmp_path.chmod(0o1777)
    keep_private(tmp_path)
    assert [path.name for path in tmp_path.rglob("*") if is_open(path)] == ["minutes.txt"]
    assert is_open(tmp_path)
