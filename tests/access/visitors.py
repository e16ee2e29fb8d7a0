"""Sending a request as any persona, and keeping all that each has been shown."""

import json
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple

import httpx
from django.conf import settings
from django.test import Client
from django.utils.encoding import iri_to_uri
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from kiin.presentation.refusals import status_of
from kiin.presentation.wording import sentence
from kiin.rulings import Ruling
from kiin.services import credentials
from kiin.storage.models import Member
from tests.access.personas import MEMBERS
from tests.access.reading import readable
from tests.access.rule import SOCKET

_CSRF = "c" * 32
# A form keeps what was typed, and so shows these with a 200.
_REFUSALS_ON_A_FORM = [sentence(Ruling(code), "en") for code in ("not_allowed", "own_case")]
_keys = {}


class Answer(NamedTuple):
    status: int
    text: str
    headers: dict = {}

    @property
    def is_refusal(self):
        """For who is asking, and not for what is asked."""
        is_sent_to_sign_in = self.headers.get("location", "").startswith("/sign-in?next=")
        is_worded = any(words in self.text for words in _REFUSALS_ON_A_FORM)
        return self.status in (401, 403) or is_sent_to_sign_in or is_worded


class Keys(NamedTuple):
    member: Member
    session: str
    token: str


def give_keys(persona, member):
    _keys[persona] = Keys(member, new_session(member), *credentials.issue_tokens([member]))


def keys_of(persona):
    return _keys[persona]


def new_session(member):
    client = Client()
    client.force_login(Member.objects.get(id=member.id))
    return client.cookies[settings.SESSION_COOKIE_NAME].value


class Visitors:
    """`seen` has, for each persona, every text that reached them and where it first did."""

    def __init__(self, url):
        self.url, self.seen = url, defaultdict(dict)
        # The walk sends thousands of requests, and httpx would take as long over each as the server.
        self._http = HTTPConnection(url.removeprefix("http://"), timeout=60)

    def send(self, persona, method, path, *, is_forged=False, **body):
        """A forged request is one that another site's page could have the persona's browser make."""
        headers = self._headers(persona, path, is_forged)
        if method == SOCKET:
            return self._converse(persona, path, headers, body.get("json"))
        answer = self._request(method, path, headers, body)
        self.note(persona, f"{method} {path}", answer.text, *answer.headers.values())
        if persona in MEMBERS and settings.SESSION_COOKIE_NAME in answer.headers.get("set-cookie", ""):
            keys = _keys[persona]
            _keys[persona] = keys._replace(session=new_session(keys.member))
        return answer

    def note(self, persona, where, *texts):
        for text in texts:
            self.seen[persona].setdefault(text, where)

    @contextmanager
    def watching(self, game_id):
        """Every member listens on every socket while something happens."""
        paths = (f"/live/games/{game_id}", f"/api/games/{game_id}/live", "/live/club")
        with ExitStack() as stack:
            sockets = [
                (persona, path, stack.enter_context(self._connect(path, self._headers(persona, path))))
                for persona in MEMBERS
                for path in paths
            ]
            yield
            for each in sockets:
                self._hear_out(*each)

    def _headers(self, persona, path, is_forged=False):
        headers = {"Accept-Language": "en", "Cookie": f"{settings.CSRF_COOKIE_NAME}={_CSRF}"}
        keys = _keys.get(persona)
        if keys and path.startswith("/api/") and not is_forged:
            return headers | {"Authorization": f"Bearer {keys.token}"}
        if keys:
            headers["Cookie"] += f"; {settings.SESSION_COOKIE_NAME}={keys.session}"
        return headers if is_forged else headers | {"X-CSRFToken": _CSRF, "Origin": self.url}

    def _request(self, method, path, headers, body):
        encoded = httpx.Request(method, "/", **body) if body else None
        if encoded and "Content-Type" in encoded.headers:
            headers["Content-Type"] = encoded.headers["Content-Type"]
        with closing(self._http):
            self._http.request(method, iri_to_uri(path), encoded and encoded.read(), headers)
            response = self._http.getresponse()
            answered = {name.lower(): response.getheader(name) for name in response.headers}
            return Answer(response.status, readable(response.read()), answered)

    def _connect(self, path, headers):
        address = self.url.replace("http", "ws", 1) + path
        return connect(address, additional_headers=headers, proxy=None, compression=None, ping_interval=None)

    def _converse(self, persona, path, headers, action):
        # A program names no origin, and a forger's browser names another site.
        origin = {} if "Authorization" in headers else {"Origin": "https://elsewhere.example"}
        try:
            with self._connect(path, origin | headers) as socket:
                if action:
                    socket.send(json.dumps(action))
                return self._hear_out(persona, path, socket)
        except InvalidStatus as denied:
            self.note(persona, f"{SOCKET} {path}", text := denied.response.body.decode())
            return Answer(denied.response.status_code, text)

    def _hear_out(self, persona, path, socket):
        """Messages are answered in order, so the answer to a meaningless one comes after all else."""
        socket.send("{}")
        answer = Answer(200, "")
        while True:
            self.note(persona, f"{SOCKET} {path}", text := socket.recv(timeout=60))
            message = json.loads(text)
            if message["type"] == "here" or message.get("code") == "invalid_request":
                return answer
            if message["type"] == "refused":
                answer = Answer(status_of(Ruling(message["code"])), text)
