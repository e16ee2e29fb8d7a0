"""Opening every page and sending every form in Japanese: blank, with nonsense, and rightly."""

import json
import re
from collections import Counter
from http.cookies import SimpleCookie

from icalendar import Calendar

from tests.access.objects import Scene
from tests.access.personas import ANYONE, MEMBERS, in_order
from tests.access.rule import SOCKET
from tests.access.rules import RULES
from tests.access.visitors import Visitors
from tests.language import english, letters
from tests.support.editions import fields_in

_NONSENSE = ("架空？", "9" * 400)
_CONFIRMING = re.compile(r'name="(seen|confirmed)"(?: value="([^"]*)")?')
_FIELD = re.compile(r'<(?:input|select|textarea)(?![^>]*type="hidden")[^>]* name="([^"]+)"')
# The made-up people are called after their parts.
_PERSONAS = re.compile("|".join(["架空-[a-z_]+", *(f"-{name}" for name in ANYONE)]))
# These tell of what the forms did, so they are read again after them.
_HISTORIES = ("/people/audit", "/notices", "/league/desk", "/ranks/desk", "/conduct", "/mail/circulars")
_FOR_PROGRAMS = ("/healthz", "/record", "/file")
_READERS = {
    "text/html": english.in_html,
    "text/plain": english.in_text,
    "application/pdf": english.in_text,
    "application/json": lambda text: english.in_data(json.loads(text)),
    "text/calendar": lambda text: [
        found
        for event in Calendar.from_ical(text).events
        for found in english.in_text(f"{event['summary']}\n{event['description']}")
    ],
}


def everything(url, part):
    """`english` has each find with the first place where it was met. `read` counts what was looked at."""
    reader = _Reader(url)
    letters.give_addresses()
    if not part:
        letters.correspond()
    needs_last = any(rule.is_last and part in str(rule) for rule in RULES)
    chosen = [
        rule
        for rule in RULES
        if rule.method != SOCKET and not rule.is_api and (part in str(rule) or (needs_last and rule.is_last))
    ]
    for rule in sorted(chosen, key=lambda rule: (rule.is_last, not rule.is_reading)):
        reader.follow(rule)
    for rule in chosen:
        if rule.is_reading and rule.path in _HISTORIES:
            reader.follow(rule)
    reader.open("player", "GET", "/no-such-page")
    reader.open("player", "POST", "/account/tokens", is_forged=True)
    for subject, kind, text in letters.delivered():
        reader.look_at(f"the letter {subject}", kind, text)
    return {"english": reader.found, "read": reader.read, "letters": letters.kinds_sent()}


class _Reader(Visitors):
    def __init__(self, url):
        super().__init__(url)
        self.found, self.read, self._messages = {}, Counter(), ""

    def follow(self, rule):
        """As the least and the most privileged of those who may, and as one who may not."""
        entitled = in_order((rule.tried_by or rule.who) - {"applicant", "former"}) or ["member"]
        persona = entitled[0]
        scene = Scene(persona, self)
        path = scene.filled(rule.path)
        if rule.is_reading:
            for each in dict.fromkeys([persona, *{"player"} & rule.who, _keeper(path, entitled)]):
                self.open(each, "GET", path)
            for each in in_order(MEMBERS - rule.who)[:1]:
                self.open(each, "GET", path)
        elif rule.json:
            self.open(persona, rule.method, path, json=scene.filled(rule.json))
        else:
            self._fill_in(rule, persona, path, scene.filled(rule.form or {}), scene.filled(rule.files))

    def _fill_in(self, rule, persona, path, form, files):
        page = self.send(persona, "GET", path).text
        shown = fields_in(page) if rule.after == "GET" else {}
        if names := {*_FIELD.findall(page), *form}:
            self.open(persona, "POST", path, data={})
        for nonsense in _NONSENSE if names else ():
            wrong = files and dict.fromkeys(files, ("架空.csv", nonsense))
            self.open(persona, "POST", path, data=shown | dict.fromkeys(names, nonsense), files=wrong)
        answer = self.open(persona, "POST", path, data=shown | form, files=files)
        if rule.after == "POST":
            self.open(persona, "POST", path, data=form | dict(_CONFIRMING.findall(answer.text)))

    def open(self, persona, method, path, **body):
        """It follows a redirection, which is where a form's message is shown."""
        answer = self.send(persona, method, path, **body)
        self.look_at(
            f"{method} {path}", answer.headers.get("content-type", "").partition(";")[0], answer.text
        )
        message = SimpleCookie(answer.headers.get("set-cookie", "").replace(", ", " ")).get("messages")
        self._messages = f"; messages={message.coded_value}" if message and message.value else ""
        if next_page := answer.headers.get("location"):
            self.open(persona, "GET", next_page.partition("#")[0])
        return answer

    def look_at(self, where, kind, text):
        if kind in _READERS and text and not where.endswith(_FOR_PROGRAMS):
            self.read[kind] += 1
            for found in _READERS[kind](_PERSONAS.sub("架空", text)):
                self.found.setdefault(found, where)

    def _headers(self, persona, path, is_forged=False):
        headers = super()._headers(persona, path, is_forged)
        return headers | {"Accept-Language": "ja", "Cookie": headers["Cookie"] + self._messages}


def _keeper(path, entitled):
    """The officer who is shown the most on this page."""
    roles = {"/league": "secretary", "/ranks": "director", "/go-results": "go_officer", "/": "administrator"}
    role = next(role for start, role in roles.items() if path.startswith(start))
    return role if role in entitled else entitled[-1]
