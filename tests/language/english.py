"""Finding English where a reader of Japanese would meet it."""

import json
import re
from html.parser import HTMLParser

# What Japanese writes in Latin letters too.
NAMES = {
    *("Kiin", "lishogi", "English", "UTC"),
    *("SGF", "KIF", "KI2", "CSA", "USI", "SFEN", "PDF", "PNG", "SVG", "CSV", "ZIP", "xlsx", "UTF", "QR"),
    *("API", "OpenAPI", "URL", "Cookie", "FAX", "MB", "PC", "OS", "NUL", "Wi", "Fi", "Enter"),
    *("iPhone", "iPad", "Android", "Safari", "Chrome", "Google", "Microsoft", "Authenticator", "Excel"),
}
_NOT_PROSE = re.compile(
    r"(?:https?|webcal)://[!-~]+"
    r"|[\w.+-]+@[\w.-]+"
    r"|[\w*/-]*\.(?:csv|eml|json|md|sgf|usi)\b"
    r"|(?<= )/[\w/-]+"  # a folder on the server
    r"|\b[A-Z][a-z]+/[A-Z][\w /-]+"  # a time zone
    r"|ABCDEFGHJ[K-T]*"  # a Go board's columns
    r"|Page Up|Page Down"
    r"|Authorization: Bearer TOKEN"
    r"|--[a-z]+|KIIN_\w+|kiin(?: [a-z]+)+",  # what is typed to the server
    re.ASCII,
)
# A single letter is a plan, a reading or part of a move.
_WORD = re.compile(r"KI2|[A-Za-z]{2,}")
# What a script is handed has codes too, but only a phrase starts with a capital.
_PHRASE = re.compile(r"[A-Z][a-z]+(?:[ ,.:!?']|$)")
_READ_OUT = ("alt", "title", "label", "placeholder", "aria-label", "aria-description", "aria-roledescription")
_NOT_READ = ("code", "kbd", "script", "style")


def in_text(text):
    """Each line that has an English word, after that word."""
    lines = _NOT_PROSE.sub(" ", text).splitlines()
    words = (
        (next((each for each in _WORD.findall(line) if each not in NAMES), None), line) for line in lines
    )
    return [f"{word}: {line.strip()[:160]}" for word, line in words if word]


def in_data(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [found for each in parts for found in in_data(each)]
    return in_text(value) if isinstance(value, str) and _PHRASE.match(value) else []


def in_html(html):
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return reader.found


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self._passing_over, self._is_json = [], None, False

    def handle_starttag(self, tag, attrs):
        given = {name: value or "" for name, value in attrs}
        if self._passing_over:
            return
        # The button that changes the language is meant to be English.
        if tag in _NOT_READ or (given.get("lang") == "en" and tag != "html"):
            self._passing_over, self._is_json = tag, given.get("type") == "application/json"
        for name, value in given.items():
            if name in _READ_OUT or (name == "value" and given.get("type") in ("submit", "button")):
                self.found += in_text(value)
            elif name.startswith("data-") and name != "data-choice":
                self.found += in_data(value)

    def handle_endtag(self, tag):
        if tag == self._passing_over:
            self._passing_over, self._is_json = None, False

    def handle_data(self, data):
        if self._is_json:
            self.found += in_data(json.loads(data))
        elif not self._passing_over:
            self.found += in_text(data)


def in_template(source):
    """What is left once the tags and the translated parts are taken out."""
    translated = r"{% blocktranslate\b.*?{% endblocktranslate %}|{% comment\b.*?{% endcomment %}"
    source = re.sub(r"{% block kind %}.*?{% endblock %}", "", source)  # It is the body's class.
    return in_html(re.sub(rf"{translated}|{{%.*?%}}|{{{{.*?}}}}|{{#.*?#}}", " ", source, flags=re.S))


_COMMENT_OR_STRING = re.compile(r"""//[^\n]*|/\*.*?\*/|(?P<mark>["'`])(?P<text>(?:\\.|.)*?)(?P=mark)""", re.S)
_FOR_PROGRAMMERS = re.compile(r"(?:Error\(|[kK]ey(?:\))? ?[!=]==? |case )$")
_SHOWN = re.compile(r"(?:textContent|innerText|title|ariaLabel|\"aria-label\",|alert\(|confirm\() ?=? ?$")
_KEYS = {"Enter", "Escape", "Home", "End", "Tab", "Backspace", "Delete"}


def in_script(source):
    """Strings that look like a phrase, and any that is put straight on the page."""
    found = []
    for each in _COMMENT_OR_STRING.finditer(source):
        before, text = source[max(0, each.start() - 20) : each.start()], each["text"]
        if text and text not in _KEYS and not _FOR_PROGRAMMERS.search(before):
            words = re.sub(r"\${.*?}", " ", text)
            found += in_text(words) if _SHOWN.search(before) else in_data(words)
    return found
