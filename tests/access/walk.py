"""Trying every rule as every persona."""

import re
from collections import defaultdict

from django.urls import resolve

from tests.access import database, secrets
from tests.access.objects import Scene
from tests.access.personas import ANYONE, MEMBERS, OUTSIDERS, in_order
from tests.access.rule import SOCKET
from tests.access.rules import RULES
from tests.access.visitors import Visitors
from tests.support.editions import fields_in

KINDS = ("let in", "kept out", "forged", "methods", "leaked", "withheld")
_CONFIRMING = re.compile(r'name="(seen|confirmed)"(?: value="([^"]*)")?')
# The last is only a style, which any page has when it answers a POST.
_VARYING = re.compile(r'(?:name="(?:csrfmiddlewaretoken|key)" value|data-token)="[^"]*"| class="answer"')


def everything(url, part):
    """Reading comes first, while the secrets are still where they were planted."""
    walk = _Walk(Visitors(url))
    planted = secrets.plant(walk.visitors)
    # Those that come last build on each other.
    needs_last = any(rule.is_last and part in str(rule) for rule in RULES)
    chosen = [rule for rule in RULES if part in str(rule) or (needs_last and rule.is_last)]
    for rule in sorted(chosen, key=lambda rule: (not rule.is_reading, rule.is_last)):
        walk.try_rule(rule)
    walk.faults["leaked"] = secrets.leaked(planted, walk.visitors.seen)
    walk.faults["withheld"] = [] if part else secrets.withheld(planted, walk.visitors.seen)
    return walk.faults


def prepared(rule, scene):
    """The path, and what to send to it. A preview comes before its confirmation."""
    persona, visitors = scene.persona, scene.visitors
    path = scene.filled(rule.path)
    if rule.is_reading:
        return path, [{}]
    form, files = scene.filled(rule.form or {}), scene.filled(rule.files)
    body = {"json": scene.filled(rule.json)} if rule.json else {"data": form, "files": files}
    if rule.after == "GET":
        return path, [{"data": fields_in(visitors.send(persona, "GET", path).text) | form}]
    if rule.after == "POST":
        preview = visitors.send(persona, "POST", path, **body).text
        return path, [body, {"data": form | dict(_CONFIRMING.findall(preview))}]
    return path, [body]


class _Walk:
    def __init__(self, visitors):
        self.visitors, self.faults = visitors, {kind: [] for kind in KINDS}
        self._unprobed = defaultdict(set)
        for rule in RULES:
            if rule.method != SOCKET and not rule.is_api:
                self._unprobed[resolve(rule.sample_path).route].add(rule.method)

    def try_rule(self, rule):
        entitled = in_order(rule.tried_by or rule.who)
        first = entitled[0] if entitled else "member"
        # The others send exactly what the first of the entitled then succeeds with.
        path, bodies = prepared(rule, Scene(first, self.visitors))
        before = database.contents()
        for body in bodies:
            for persona in in_order(ANYONE - rule.who):
                self._expect_refusal(rule, persona, path, body)
        if rule.method != "GET":
            self._forge(rule, first, path, bodies[-1])
        answers = [self._admit(rule, each, path, {}) for each in entitled if rule.is_reading]
        if entitled and rule.method != SOCKET:
            self._probe_methods(rule, first, path, answers[0] if answers else None)
        if changed := database.changed_since(before):
            self._fault("let in", rule, f"a refusal or a mere reading changed {changed}")
        if entitled and not rule.is_reading:
            self._expect_effect(rule, first, self._admit(rule, first, path, bodies[-1]), before)
            for persona in entitled[1:]:
                path, bodies = prepared(rule, Scene(persona, self.visitors))
                self._admit(rule, persona, path, bodies[-1], must_succeed=False)

    def _expect_refusal(self, rule, persona, path, body):
        answer = self.visitors.send(persona, rule.method, path, **body)
        # Only what is not there at all may be answered so to one who has not signed in.
        is_excused = answer.status == rule.others_get and (persona not in OUTSIDERS or answer.status == 404)
        if not (answer.is_refusal or is_excused):
            self._fault("let in", rule, f"{persona} got {answer.status}")

    def _admit(self, rule, persona, path, body, *, must_succeed=True):
        answer = self.visitors.send(persona, rule.method, path, **body)
        has_failed = answer.status != rule.entitled_get if rule.entitled_get else answer.status >= 400
        is_shut = answer.is_refusal or answer.status in (404, 405) or answer.status >= 500
        if is_shut or (must_succeed and has_failed):
            self._fault("kept out", rule, f"{persona} got {answer.status}: {_reason(answer)}")
        return answer

    def _expect_effect(self, rule, persona, answer, before):
        changed = database.changed_since(before)
        if bool(changed) != (rule.stores and not rule.entitled_get):
            self._fault("kept out", rule, f"{persona} changed {changed or 'nothing'}: {_reason(answer)}")

    def _forge(self, rule, persona, path, body):
        """With the cookies, but no CSRF token, no API token, and on a socket another site's origin."""
        answer = self.visitors.send(persona, rule.method, path, is_forged=True, **body)
        is_stopped = answer.status == (401 if rule.is_api and rule.method != SOCKET else 403)
        if not is_stopped or (rule.method != SOCKET and not rule.is_api and "out of date" not in answer.text):
            self._fault("forged", rule, f"{persona} got {answer.status}")

    def _probe_methods(self, rule, persona, path, as_get):
        """A view takes any method unless it says otherwise. One with no rule must do just as GET does."""
        stated = None if rule.is_api else self._unprobed.pop(resolve(rule.sample_path).route, None)
        if stated is None:
            return
        method = "PATCH" if "POST" in stated else "POST"
        answer = self.visitors.send(persona, method, path)
        if answer.status == 405:
            taken = set(answer.headers["allow"].split(", ")) - {"HEAD", "OPTIONS"}
        else:
            # The lobby changes as members go offline, so a later reading counts as well as the earlier.
            gist = _gist(answer)
            is_as_earlier = as_get and gist == _gist(as_get)
            is_as_get = is_as_earlier or gist == _gist(self.visitors.send(persona, "GET", path))
            taken = {"GET"} | stated | (set() if is_as_get else {method})
            for other in in_order(ANYONE - rule.who)[:1] + in_order(MEMBERS - rule.who)[:1]:
                if not self.visitors.send(other, method, path).is_refusal:
                    self._fault("let in", rule, f"{other} was not refused a {method}")
        if taken != stated:
            self._fault("methods", rule, f"it takes {sorted(taken)}, and has rules for {sorted(stated)}")

    def _fault(self, kind, rule, text):
        self.faults[kind].append(f"{rule}: {text}")


def _gist(answer):
    return answer.status, _VARYING.sub("", answer.text)


def _reason(answer):
    """For whoever writes a rule whose input does not work."""
    shown = re.findall(r'class="[^"]*error[^"]*"[^>]*>(.*?)</(?:p|ul)>', answer.text, re.S)
    return " ".join(re.sub("<.*?>", " ", " ".join(shown) or answer.text.rpartition("<main")[2]).split())[:200]
