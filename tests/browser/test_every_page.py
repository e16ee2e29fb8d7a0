"""Every page meets WCAG 2.2 AA as far as a program can tell, and runs without an error.

The pages are those of the access rules, which fill in every URL. The demo adds full tables, and a new club
empty ones. Both languages get every check, but colours are the same and are checked only in Japanese.
"""

import json
import subprocess
import sys

import pyotp
import pytest
from django.urls import get_resolver, resolve

from tests.access.showing import READ
from tests.access.test_every_way_in_has_a_rule import BY_HTTP, route_of, routes_under
from tests.support import forms
from tests.support.accessibility import all_faults
from tests.support.server import Server
from tests.support.visitor import PASSWORD

IN_THE_DEMO = """
/ /games /challenges/new?game=shogi /challenges/new?game=chushogi /ranking /members/1 /notices /office
/rules/standard /rules/chushogi-ranks /games/31 /games/32 /games/33 /library /library/games/31#move=20
/league /league/1 /league/3/roster /league/3/entries /league/2/progress /league/players/11 /league/desk
/league/2/accounts /league/1/statement /league/fame /ranks /ranks/members/1 /ranks/events/1 /ranks/events/2
/ranks/boards/16 /ranks/results/16 /ranks/desk /people/audit /conduct /mail /mail/demo
""".split()  # noqa: SIM905
IN_A_NEW_CLUB = ["/office", "/", "/games", "/league", "/ranking", "/ranks", "/ranks/events", "/members/1"]
PLANTED = {
    "<input>": "label:",
    "<p data-style='color: #645a4a'>Readable only on light paper</p>": "dark color-contrast:",
    "<p data-style='width: 400px'>Too wide</p>": "at 320 px the page scrolls sideways",
    "<p data-style='width: 3em; overflow: hidden; white-space: nowrap'>Cut short</p>": "text does not fit",
    "<div class=field><ul class=errorlist id=loose><li>Wrong</li></ul></div>": "loose is not tied",
}


class Sweep:
    def __init__(self, person):
        self.page, self._person, self.faults = person.page, person, []

    def look(self, name):
        found = all_faults(self.page, with_colours=self._person.language == "ja")
        assert self.page.get_attribute("html", "lang") == self._person.language, name
        # A refusal's status is logged as an error, and the tests check statuses themselves.
        found += [error for error in self._person.errors if "responded with a status of 4" not in error]
        self._person.errors.clear()
        self.faults += [f"{name}: {fault}" for fault in found]

    def visit(self, path):
        assert self.page.goto(path).ok, path
        self.look(path)

    def finish(self):
        if self.faults:
            pytest.fail("\n".join(self.faults), pytrace=False)


@pytest.fixture(scope="module")
def world(pytestconfig):
    command = [sys.executable, "-m", "tests.access.showing"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, **pipes) as showing:
        yield json.loads(showing.stdout.readline())
    assert showing.returncode == 0


@pytest.fixture(scope="module")
def demo():
    with Server("--demo") as server:
        yield server


def test_the_sweep_reaches_every_url_that_shows_something():
    read = {route_of(rule) for rule in BY_HTTP if rule.method == "GET" and not rule.is_api}
    no_pages = set(map(route_of, BY_HTTP)) - read | {"metrics"}
    in_the_demo = {resolve(path).route for path in ("/mail/demo", "/mail/demo/1")}
    assert set(map(route_of, READ)) | in_the_demo == set(routes_under(get_resolver())) - no_pages


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_page_and_every_refused_form_can_be_used_by_anybody(world, person, language):
    sweep = Sweep(person(world["url"], language=language))
    page = sweep.page
    for visit in world["visits"]:
        path = visit["path"]
        page.context.clear_cookies()
        page.context.add_cookies(visit["cookies"])
        if "sent" in visit:
            page.goto(path if page.request.get(path).ok else "/")
            assert forms.send(page, path, **visit["sent"]).status in (200, 422), path
            sweep.look(f"{path}, sent")
        elif path.endswith(".ics"):
            # It is no page, and sending the calendar's form has replaced its address.
            continue
        elif page.request.get(path).body().lstrip().startswith(b"<!doctype html>"):
            assert page.goto(path).status == visit.get("status", 200), path
            sweep.look(path)
            if forms.send_empty(page):
                sweep.look(f"{path}, refused")
    sweep.finish()


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["ja", "en"])
def test_so_can_the_demos_full_pages(demo, person, language):
    sweep = Sweep(person(demo.url, language=language))
    sweep.visit("/sign-in")
    sweep.page.click("button[value=demo-matsu]")
    for path in IN_THE_DEMO:
        sweep.visit(path)
    sweep.visit(sweep.page.locator("main .game-row").first.get_attribute("href"))
    sweep.finish()


@pytest.mark.thorough
def test_so_can_a_new_clubs_empty_pages_and_each_step_of_two_step_sign_in(person, tmp_path):
    with Server("--data", tmp_path) as server:
        founder = person(server.url, language="ja")
        sweep, page = Sweep(founder), founder.page

        def answer(**fields):
            for name, value in fields.items():
                page.fill(f"main [name={name}]", value)
            with page.expect_navigation():
                page.click("main button.primary")
            sweep.look(f"after {page.url}")

        page.goto(server.printed_like(r"(http\S+first-administrator\S+)"))
        answer(name="架空", password=PASSWORD)
        founder.sees("会を始めるには")
        founder.sees(f"{server.url}/sign-up")
        for path in IN_A_NEW_CLUB:
            sweep.visit(path)
        page.goto("/account/two-step")
        answer(present=PASSWORD)
        answer(code=pyotp.TOTP(page.inner_text("#key").replace(" ", "")).now())
        founder.sees("予備コード")
        sweep.visit("/account/two-step")
        page.context.clear_cookies()
        page.goto("/sign-in")
        answer(username="架空", password=PASSWORD)
        assert page.url.endswith("/sign-in/code")
        page.goto("about:blank")
    sweep.finish()


@pytest.mark.thorough
def test_each_kind_of_planted_fault_is_found(demo, person):
    page = person(demo.url).page
    page.goto("/sign-up")
    assert all_faults(page) == []
    page.evaluate(
        "(html) => document.querySelector('main').insertAdjacentHTML('beforeend', html)", "".join(PLANTED)
    )
    # The site's Content-Security-Policy refuses a style attribute.
    page.locator("[data-style]").evaluate_all(
        "(all) => all.forEach((one) => (one.style = one.dataset.style))"
    )
    found = "\n".join(all_faults(page))
    assert [fault for fault in PLANTED.values() if fault not in found] == []
