"""Somebody who plays with the keyboard alone, and knows only what a screen reader is given."""

from playwright.sync_api import expect

_MOST_PRESSES = 40
_OFFSET = """(cell) => ["x", "y"].map(
  (axis) => cell.getAttribute(axis) - document.activeElement.getAttribute(axis))"""
_IS_FOCUSED = "(found) => found.includes(document.activeElement)"


class Listener:
    def __init__(self, person):
        self.page = person.page
        self._log = self.page.get_by_role("log")
        self.tab_to("gridcell")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, role, name=None, key="Tab"):
        wanted = self.page.get_by_role(role, name=name)
        expect(wanted.first).to_be_attached()
        for _ in range(_MOST_PRESSES):
            if wanted.evaluate_all(_IS_FOCUSED):
                return
            self.keys(key)
        raise AssertionError(f"{key} never reaches the {role} {name}")

    def use(self, name, key="Tab"):
        self.tab_to("button", name, key)
        self.keys("Enter")

    def press(self, *names):
        """Goes by the arrow keys to each cell of that whole name, and presses Enter."""
        for name in names:
            cell = self.page.get_by_role("gridcell", name=name, exact=True)
            for _ in range(_MOST_PRESSES):
                across, down = cell.evaluate(_OFFSET)
                if down:
                    self.keys(*["ArrowDown" if down > 0 else "ArrowUp"] * max(1, int(abs(down))))
                elif across:
                    self.keys(*["ArrowRight" if across > 0 else "ArrowLeft"] * max(1, int(abs(across))))
                else:
                    break
            self.is_on(name)
            self.keys("Enter")

    def write(self, text):
        self.page.keyboard.insert_text(text)
        self.keys("Enter")

    def is_on(self, name):
        expect(self.page.locator(":focus")).to_have_accessible_name(name)

    def hears(self, *sentences):
        """In this order, since the last time."""
        expect(self._log.get_by_role("paragraph")).to_contain_text(list(sentences))
        assert not set("▲△●○") & set(self._log.text_content())
        self._log.evaluate("(log) => log.replaceChildren()")

    def is_alerted(self, text):
        expect(self.page.get_by_role("alert")).to_contain_text(text)
