"""Take the READMEs' pictures of the demo club: Go on a desktop, beside shogi on a phone.

Usage: python tools/screenshot.py

It needs `chromium` on PATH, and a Japanese font.
"""

import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Browser, sync_playwright

DOCS = Path(__file__).parent.parent / "docs"
PICTURES = {"en": DOCS / "screenshot.png", "ja": DOCS / "screenshot.ja.png"}
HEIGHT, GAP = 736, 24


def game_page(browser: Browser, url: str, language: str, width: int, link: str) -> Image.Image:
    """The game that the lobby's first such link leads to."""
    page = browser.new_page(base_url=url, locale=language, viewport={"width": width, "height": HEIGHT})
    page.goto("/")
    page.locator("button[name=username]").last.click()
    page.locator("#to-watch").wait_for()
    while not page.locator(link).count():
        page.goto(page.locator("#to-watch .pages a[rel=next]").evaluate("(link) => link.href"))
    page.locator(link).first.click()
    page.locator("#board .lines").first.wait_for()
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
    page.close()
    return ImageOps.expand(picture, border=1, fill="darkgray")


def save_pictures(browser: Browser, url: str) -> None:
    for language, path in PICTURES.items():
        go = game_page(browser, url, language, 1280, "#to-watch a:has(i.go):has-text('梅')")
        shogi = game_page(browser, url, language, 375, "li.turn:has(i.shogi) a")
        both = Image.new("RGB", (go.width + GAP + shogi.width, go.height), "white")
        both.paste(go)
        both.paste(shogi, (go.width + GAP, 0))
        both.quantize().save(path, optimize=True)


def main() -> None:
    command = [sys.executable, "-m", "kiin", "serve", "--demo", "--port", "0"]
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, encoding="utf-8") as server:
        try:
            url = next(found[1] for line in server.stdout if (found := re.search(r"open at (\S+)", line)))
            with sync_playwright() as playwright:
                save_pictures(playwright.chromium.launch(executable_path=shutil.which("chromium")), url)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
