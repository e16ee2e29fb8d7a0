"""A phone's authenticator app, written from RFC 6238 and not with the server's library."""

import base64
import hmac
import re
import time

from tests.support.visitor import PASSWORD


class Authenticator:
    def __init__(self, key, server):
        self.key, self._server, self._shift = key.replace(" ", ""), server, 0

    @classmethod
    def set_up(cls, club, visitor):
        shown = visitor.post("/account/two-step", present=PASSWORD)
        app = cls(re.search(r'id="key">([^<]+)', shown.text)[1], club.server)
        app.recovery_codes = recovery_codes_on(visitor.post("/account/two-step/app", code=app.code()))
        assert len(app.recovery_codes) == 10
        return app

    def code(self, steps_ahead=0):
        step = int(time.time() + self._shift) // 30 + steps_ahead
        digest = hmac.digest(base64.b32decode(self.key), step.to_bytes(8), "sha1")
        start = digest[-1] & 15
        return f"{int.from_bytes(digest[start : start + 4]) % 2**31 % 10**6:06}"

    def wait(self, seconds):
        self._server.pass_time(seconds)
        self._shift += seconds

    def next_code(self):
        self.wait(30)
        return self.code()


def recovery_codes_on(response):
    return re.findall(r"<li><code>([\d ]+)</code>", response.text)
