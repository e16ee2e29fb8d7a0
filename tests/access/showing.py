"""Serves every page that the rules name, for a browser to look at.

Usage: python -m tests.access.showing

It prints one line of JSON, with the server's address and the visits to make, and serves until its input ends.
"""

import json
import sys
from dataclasses import replace

from tests.access import world
from tests.access.personas import PLAYER, STRANGER, in_order
from tests.access.rules import RULES

_POSTS = {rule.path: rule for rule in reversed(RULES) if rule.method == "POST"}
_AMENDMENT = _POSTS["/office/editions/ishioto"]

READ = [rule for rule in RULES if rule.method == "GET" and rule.who and not rule.is_api]
# Each is answered with a page that no address leads to.
_SENT = [
    *(rule for rule in _POSTS.values() if rule.after == "POST"),
    _POSTS["/account/tokens"],
    _POSTS["/calendar"],
    _POSTS["/people/claim"],
    _POSTS["/office/members/{someone.id}/password-link"],
    _POSTS["/sheets/members"],
    replace(_POSTS["/sheets/members"], files={"sheet": ("members.csv", "name,rank\n架空,百段\n")}),
    replace(_AMENDMENT, form=_AMENDMENT.form | {"step": ""}),
]


def _visits(url):
    from django.conf import settings

    from tests.access.objects import Scene
    from tests.access.visitors import Visitors, new_session

    def visit(path, member, **sent):
        cookies = [{"name": settings.SESSION_COOKIE_NAME, "value": new_session(member)}] if member else []
        return {"path": path, "cookies": [each | {"url": url} for each in cookies], **sent}

    visitors = Visitors(url)
    for rule in READ + _SENT:
        persona = next(iter(rule.who & STRANGER or rule.who & PLAYER), in_order(rule.who)[-1])
        scene = Scene(persona, visitors)
        sent = {"fields": scene.filled(rule.form or {}), "files": scene.filled(rule.files or {})}
        member = None if persona in STRANGER else scene["me"]
        yield visit(scene.filled(rule.path), member, **({"sent": sent} if rule.method == "POST" else {}))
    yield visit("/", scene["player"])
    yield visit("/", scene["suspended"], status=403)
    yield visit("/no-such-page", scene["player"], status=404)
    yield visit("/office", scene["player"], status=403)


if __name__ == "__main__":
    with world.served() as address:
        print(json.dumps({"url": address, "visits": list(_visits(address))}, default=str), flush=True)
        sys.stdin.read()
