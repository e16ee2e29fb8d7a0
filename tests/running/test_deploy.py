"""The files in deploy/, on loopback, with the real proxy and a certificate made for the test."""

import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
from contextlib import closing
from pathlib import Path

import httpx
import pytest
import trustme
from websockets.sync.client import connect

from tests.support.ports import free_port
from tests.support.postgres import environment
from tests.support.program import Game, Program
from tests.support.server import KIIN, eventually, kiin
from tests.support.visitor import PASSWORD, Visitor, words

DEPLOY = Path(__file__).parents[2] / "deploy"
# Another of this machine's own addresses, so that the member can be told from the proxy.
MEMBER = "127.0.0.7"


def shipped(name, **instead):
    text = (DEPLOY / name).read_text(encoding="utf-8")
    for old, new in instead.values():
        assert old in text
        text = text.replace(old, new)
    return text


def need(program):
    if shutil.which(program) is None:
        (pytest.fail if os.environ.get("KIIN_NEEDS_PROXY") else pytest.skip)(f"{program} is not installed")


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Site:
    def __init__(self, folder):
        self.folder, self.port, self.inner_port = folder, free_port(), free_port()
        self.url, self.data = f"https://localhost:{self.port}", ("--data", folder / "club")
        authority, self.trust = trustme.CA(), ssl.create_default_context()
        authority.configure_trust(self.trust)
        authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")

    def start_kiin(self):
        text = shipped(
            "kiin.env", url=("https://kiin.example.org", self.url), data=("/var/lib/kiin", str(self.folder))
        )
        settings = dict(each.split("=", 1) for each in shlex.split(text, comments=True))
        unit = shipped("kiin.service", port=("8000", str(self.inner_port)))
        arguments = re.search(r"ExecStart=\S+ (.*)", unit)[1].split()
        self.kiin = self._run("kiin", [*KIIN, *arguments], settings)

    def start_caddy(self):
        certificate = self.folder / "site.pem"
        local = f"{self.url} {{\nbind 127.0.0.1\ntls {certificate} {certificate}"
        text = shipped(
            "Caddyfile",
            offline=("admin off", "admin off\nauto_https off\nocsp_stapling off"),
            site=("kiin.example.org {", local),
            port=("8000", str(self.inner_port)),
            patience=("lb_try_duration 20s", "lb_try_duration 1s"),
        )
        (self.folder / "Caddyfile").write_text(text, encoding="utf-8")
        home = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        self.caddy = self._run("caddy", ["caddy", "run", "--config", self.folder / "Caddyfile"], home)

    def _run(self, name, command, settings):
        with (self.folder / f"{name}.log").open("wb") as log:
            return subprocess.Popen(
                command,
                env=environment(self.data, os.environ | settings),
                stdout=subprocess.DEVNULL,
                stderr=log,
            )

    def log(self, name):
        return (self.folder / f"{name}.log").read_text(encoding="utf-8")

    def visitor(self):
        visitor = Visitor(self.url)
        visitor.http = httpx.Client(
            base_url=self.url,
            transport=httpx.HTTPTransport(verify=self.trust, local_address=MEMBER),
            headers={"Origin": self.url, "Accept-Language": "en", "X-Forwarded-For": "203.0.113.9"},
            follow_redirects=True,
            trust_env=False,
            timeout=60,
        )
        return closing(visitor)


@pytest.fixture
def site(tmp_path):
    need("caddy")
    site = Site(tmp_path)
    site.start_kiin()
    site.start_caddy()
    try:
        eventually(lambda: answers(site.port) and "has started" in site.log("kiin"))
        yield site
    finally:
        for process in (site.kiin, site.caddy):
            process.terminate()
            process.wait(20)


@pytest.mark.thorough
def test_a_club_is_founded_and_plays_and_imports_through_the_proxy(site):
    link = kiin("member", "first-link", *site.data).stdout.strip()
    with site.visitor() as founder:
        assert "Who can join" in words(founder.post(link, link, name="ann", password=PASSWORD))
    assert kiin("member", "first-link", *site.data, check=False).returncode == 1

    with site.visitor() as ann, site.visitor() as ben:
        ann.sign_in("ann")
        ben.post("/sign-up", name="ben", password=PASSWORD)
        assert ann.is_signed_in
        assert {cookie.secure for cookie in ann.http.cookies.jar if cookie.name.startswith("kiin")} == {True}
        assert f"Signed in from {MEMBER}: member 2 'ben'" in site.log("kiin")

        tokens = kiin("member", "token", "ann", "ben", *site.data).stdout.split()
        with (
            closing(Program(site.url, "ann", tokens[0])) as one,
            closing(Program(site.url, "ben", tokens[1])) as two,
        ):
            game = Game(one, two, clock="jikkuri")
            address = f"wss://localhost:{site.port}/live/games/{game.id}"
            options = {"ssl": site.trust, "origin": site.url, "proxy": None}
            with connect(address, additional_headers=ann.cookies, **options) as page:
                page.recv(30)
                page.send(json.dumps({"type": "move", "move": "Q16", "ply": 0}))
                assert eventually(lambda: game.now["moves"]) == ["Q16"]
                eventually(lambda: "Q16" in page.recv(30))

        sheet = "name,remarks\n" + "".join(f"架空{number},{'x' * 10_000}\n" for number in range(1000))
        preview = ann.post("/sheets/members", "/sheets/members", files={"sheet": ("members.csv", sheet)})
        assert 'name="shown"' in preview.text, words(preview)

        site.kiin.terminate()
        assert site.kiin.wait(20) == 0
        assert ann.http.get(link, headers={"Referer": site.url + link}).status_code == 502
    assert "502" in site.log("caddy")
    assert link not in site.log("caddy") + site.log("kiin")
    assert "Traceback" not in site.log("kiin")


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    need("systemd-analyze")
    unit = tmp_path / "kiin.service"
    unit.write_text(shipped("kiin.service", program=("/opt/kiin/.venv/bin/kiin", KIIN[0])), encoding="utf-8")
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
