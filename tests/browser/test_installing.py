"""The site as an app on a home screen, and the count in its tab."""

import io
import shutil
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.program import Game

AS_IF_INSTALLED = """
const real = matchMedia;
matchMedia = (query) => (query.includes("standalone") ? { matches: true } : real(query));
"""
NOTING_THE_BADGE = """
navigator.setAppBadge = async (count) => void (window.badge = count);
navigator.clearAppBadge = async () => void (window.badge = 0);
"""


def test_chromium_would_install_the_site_for_a_visitor(club, browser, tmp_path):
    """The headless shell finds no fault with any page, and a private window installs nothing."""
    if not (whole := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("Only the headless shell is on PATH")
    with closing(browser.browser_type.launch_persistent_context(tmp_path, executable_path=whole)) as profile:
        page = profile.pages[0]
        devtools = profile.new_cdp_session(page)

        def faults(path):
            page.goto(club.url + path)
            return [
                each["errorId"]
                for each in devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            ]

        assert "no-manifest" in faults("/healthz")
        assert faults("/") == []
        assert devtools.send("Page.getAppManifest")["errors"] == []


def test_the_manifest_is_in_the_clubs_language_and_its_icons_are_as_it_says(club):
    visitor = club.visitor(language="en")
    manifest = visitor.get("/manifest.webmanifest").json()
    assert (manifest["lang"], manifest["shortcuts"][0]["name"]) == ("ja", "自分の対局")
    for icon in manifest["icons"]:
        picture = Image.open(io.BytesIO(visitor.get(icon["src"]).content))
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert (picture.convert("RGBA").getpixel((0, 0))[3] == 255) == (icon["purpose"] == "maskable")


@pytest.fixture
def line(club):
    """A way to the club that can be cut. Playwright's offline mode does not always reach a service worker."""
    visitor = club.visitor(language="ja")

    class Relay(BaseHTTPRequestHandler):
        def do_GET(self):
            if not server.is_cut:
                answer = visitor.get(self.path)
                self.send_response_only(answer.status_code)
                for name in ("Content-Type", "Content-Security-Policy", "Cache-Control"):
                    self.send_header(name, answer.headers[name])
                self.end_headers()
                self.wfile.write(answer.content)

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        server.is_cut = False
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_the_installed_app_says_when_it_is_offline_and_keeps_nothing(line, person):
    phone = person(f"http://127.0.0.1:{line.server_port}", phone=True, language="ja")
    page = phone.page
    page.add_init_script(AS_IF_INSTALLED)
    page.goto("/home-screen")
    phone.shoot("home-screen")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.reload()
    line.is_cut = True
    page.reload()
    phone.reads("h1", "接続できません")
    phone.shoot("offline")
    line.is_cut = False
    phone.press("もう一度開く")
    phone.reads("h1", "ホーム画面に追加する")
    assert page.evaluate("caches.keys()") == []


def test_the_tab_and_the_icon_count_the_games_that_wait(club, person):
    me, rival = club.member(), club.member()
    first = Game(me, rival, size=9)
    reader = person(club.url, language="ja")
    page = reader.page
    page.add_init_script(NOTING_THE_BADGE)
    reader.sign_in(me.name, "/account")
    plain = page.title().removeprefix("(1) あなたの番 | ")

    def counts(games):
        expect(page).to_have_title(f"({games}) あなたの番 | {plain}" if games else plain)
        assert page.evaluate("badge") == games

    counts(1)
    timed = Game(me, rival, size=9, clock="jikkuri")
    counts(2)
    first.play("E5")
    timed.play("E5")
    counts(0)
    timed.play("pass")
    counts(1)
    timed.do(rival, "resign")
    counts(0)

    first.play("C3")
    page.goto(f"/games/{first.id}")
    page.wait_for_function("() => window.badge === 1 && document.title.includes('あなたの番')")
    assert "(1)" not in page.title()
    page.context.clear_cookies()
    page.goto("/")
    assert page.evaluate("badge") == 0


def test_a_member_finds_the_calendar_from_their_games_and_is_given_a_link_that_subscribes(club, person):
    phone = person(club.url, phone=True, language="ja").sign_in(club.member().name, "/games")
    phone.press("期限をカレンダーに表示する")
    phone.shoot("calendar")
    phone.press("登録を始める")
    address = phone.page.inner_text(".secret")
    expect(phone.page.locator("a.primary")).to_have_attribute("href", address.replace("http:", "webcal:"))
    phone.shoot("calendar-address")
    phone.page.goto("/calendar")
    phone.shoot("calendar-in-use")
