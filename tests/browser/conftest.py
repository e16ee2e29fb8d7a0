import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Person

# The headless shell opens a page in a third of the time.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if chromium is None:
        (pytest.fail if os.environ.get("KIIN_NEEDS_BROWSER") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_QUIET)


@pytest.fixture
def person(browser, pytestconfig):
    """Opens a browser of its own for one person. Any error in its console fails the test."""
    people = []

    def open_browser(url, **options):
        people.append(Person(browser, url, Path(pytestconfig.rootpath) / "screenshots", **options))
        return people[-1]

    yield open_browser
    for each in people:
        each.page.context.close()
    assert [error for each in people for error in each.errors] == []
