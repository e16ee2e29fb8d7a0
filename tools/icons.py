"""Draw the home screen's icons from the site's mark.

Usage: python tools/icons.py

It needs `chromium` on PATH.
"""

import io
import re
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parent.parent / "src" / "kiin" / "web" / "static" / "kiin"
# Each one's side in pixels, and how much of it the mark takes where a phone cuts a shape of its own.
# Android may leave only a circle of four fifths of the side.
ICONS = {"192": (192, None), "512": (512, None), "maskable": (512, 0.74), "apple-touch": (180, 0.86)}


def main() -> None:
    mark = (STATIC / "mark.svg").read_text(encoding="utf-8")
    wood = re.findall(r'<rect[^>]* fill="(#\w+)"', mark)[0]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (side, share) in ICONS.items():
            margin, ground = (side * (1 - share) / 2, wood) if share else (0, "none")
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(f'<body style="margin:{margin}px;background:{ground}">{mark}')
            picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            picture.save(STATIC / "icons" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
