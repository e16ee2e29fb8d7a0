"""Somebody at a real browser, on a phone or a desktop."""

from playwright.sync_api import expect

from kiin.games.go.grid import COLUMN_LETTERS
from tests.support.visitor import PASSWORD

_PHONE = {
    "viewport": {"width": 375, "height": 667},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}
_DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_ON_SCREEN = """([x, y]) => {
  const place = new DOMPoint(x, y).matrixTransform(document.querySelector("#board").getScreenCTM());
  return [place.x, place.y];
}"""
_IS_ON_TOP = """(element) => {
  const { left, width, bottom } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, bottom - 3));
}"""

expect.set_options(timeout=15_000)


class Person:
    def __init__(self, browser, url, screenshots, *, phone=False, language="en", height=None, width=None):
        self.is_phone, self.language, self._screenshots = phone, language, screenshots
        self.page = browser.new_context(
            base_url=url, locale=language, **(_PHONE if phone else _DESKTOP)
        ).new_page()
        if height or width:
            usual = self.page.viewport_size
            self.page.set_viewport_size(
                {"width": width or usual["width"], "height": height or usual["height"]}
            )
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        is_network = message.text.startswith(("WebSocket connection", "Failed to load resource: net::"))
        if message.type == "error" and not is_network:
            self.errors.append(message.text)

    def sign_in(self, name, then="/", password=PASSWORD):
        self.page.goto(f"/sign-in?next={then}")
        self.page.fill("[name=username]", name)
        self.page.fill("#id_password", password)
        self.page.click("main button.primary")
        self.page.wait_for_url(then)
        return self

    def at_board(self, player, game):
        self.sign_in(player.name, f"/games/{game.id}")
        expect(self.page.locator("#board .lines").first).to_be_visible()
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).or_(
            self.page.get_by_role("link", name=name, exact=True)
        ).first.click()

    def sees(self, text):
        expect(self._shown(text).first).to_be_visible()

    def reads(self, selector, text):
        """Unlike `sees`, this leaves out the hidden parts of a line."""
        expect(self.page.locator(selector)).to_have_text(text, use_inner_text=True)

    def has_in_view(self, selector):
        """Wholly on the screen without scrolling, and with nothing lying over it."""
        found = self.page.locator(selector).filter(visible=True).first
        expect(found).to_be_in_viewport(ratio=0.99)
        assert found.evaluate(_IS_ON_TOP), selector

    def does_not_see(self, text):
        expect(self._shown(text)).to_have_count(0)

    def _shown(self, text):
        """What is only announced is not seen."""
        return self.page.get_by_text(text).and_(self.page.locator(":visible:not([role=log] *)"))

    def touch(self, point, size=19):
        self.tap(self.on_screen(COLUMN_LETTERS.index(point[0]), size - int(point[1:])))

    def on_screen(self, across, down):
        """Where a place on the board is, once the board takes presses."""
        expect(self.page.locator("#board.active")).to_be_visible()
        self.page.locator("#board").scroll_into_view_if_needed()
        return self.page.evaluate(_ON_SCREEN, [across, down])

    def tap(self, place):
        (self.page.touchscreen.tap if self.is_phone else self.page.mouse.click)(*place)

    def play(self, point, size=19):
        self.touch(point, size)
        if self.is_phone or not self.page.locator(".near .clock").is_visible():
            self.page.click("#confirm")

    def stone(self, point):
        return self.page.locator(f"#board use[data-point='{point}']:not(.ghost)")

    def shoot(self, name, whole=True):
        """Saves a screenshot to look at, and checks that nothing sticks out sideways."""
        width = self.page.viewport_size["width"]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= width, name
        device = "phone" if self.is_phone else "desktop"
        self.page.screenshot(
            path=self._screenshots / f"{name}-{self.language}-{device}.png",
            full_page=whole,
            animations="disabled",
        )
