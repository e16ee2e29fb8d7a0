"""What the rest of the club does while games go on. Each runs in a process of its own."""

import html
import re
import time
from itertools import cycle

import httpx

PAGES_A_SECOND = 10
_FIELD = re.compile(r'name="(csrfmiddlewaretoken|shown)" value="([^"]+)"')


def read_pages(address, person, game_ids, seconds):
    """Answers how many were read."""
    usual = ("/", "/games/{}", "/ranking", "/games/{}/frames", "/members/{}")
    paths = (path.format(game_id) for game_id in cycle(game_ids) for path in usual)
    began, read = time.monotonic(), 0
    with _browser(address, person) as browser:
        while time.monotonic() < began + seconds:
            browser.get(next(paths)).raise_for_status()
            read += 1
            time.sleep(max(0, began + read / PAGES_A_SECOND - time.monotonic()))
    return read


def import_results(address, officer, sheet):
    """Uploads the sheet and confirms its preview, as an officer does. Answers the seconds taken."""
    began, path = time.monotonic(), "/sheets/go-results"
    with _browser(address, officer) as browser:
        preview = browser.post(
            path, data=_fields(browser.get(path)), files={"sheet": (sheet.name, sheet.read_bytes())}
        )
        assert browser.post(f"{path}/confirm", data=_fields(preview)).is_redirect
    return time.monotonic() - began


def _browser(address, person):
    return httpx.Client(base_url=address, cookies=[person.cookie.split("=")], trust_env=False, timeout=300)


def _fields(page):
    return {name: html.unescape(value) for name, value in _FIELD.findall(page.raise_for_status().text)}
