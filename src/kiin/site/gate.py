"""What every request and handshake passes on the event loop, where a refusal takes no thread and no query."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack, suppress
from html import escape
from typing import Any

import msgspec
from django.urls import Resolver404, resolve

from kiin.live.socket import App, Receive, Scope, Send, Socket
from kiin.presentation.game_json import ruling_json
from kiin.presentation.headers import encoded
from kiin.presentation.language import Language, language_of
from kiin.presentation.refusals import headers_of, status_of
from kiin.presentation.wording import sentence
from kiin.rulings import Refused, Ruling
from kiin.site.arrivals import readable, with_whole_body
from kiin.site.shares import Share, Shares
from kiin.web.limits.routes import Work, route_of

_NEVER_SLOW = ("/api/", "/static/")
_PAGE = (
    '<!doctype html><html lang="{}"><meta charset="utf-8"><title>Kiin</title>'
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
    '<link rel="stylesheet" href="/static/kiin/paper.css"><body class="narrow"><main><p>{}</p></main></html>'
)


class Gate:
    """`live` raises Refused for a handshake that it has denied."""

    def __init__(self, http: App, live: App) -> None:
        self._http, self._live = http, live
        self._shares = Shares()

    async def request(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            with self._shares.admitting(scope) as share:
                await self._answer(share, readable(scope), receive, _counting_refusals(share, send))
        except Refused as refused:
            await _refuse(scope, send, refused.ruling)

    async def handshake(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            with self._shares.admitting(scope) as share:
                try:
                    await self._live(readable(scope), receive, send)
                except Refused as refused:
                    _count(share, status_of(refused.ruling))
        except Refused as refused:
            with suppress(OSError):
                await Socket(receive, send, _language(scope)).deny(refused.ruling)

    async def _answer(self, share: Share, scope: Scope, receive: Receive, send: Send) -> None:
        with ExitStack() as held:
            try:
                scope, receive = await with_whole_body(
                    scope, receive, lambda size: held.enter_context(self._shares.holding(share, size))
                )
            except Refused as refused:
                await _refuse(scope, send, refused.ruling)
                return
            async with self._shares.turn(share, _work_of(scope)) as end_work:
                await self._http(scope, receive, _ending_work(end_work, send))


def _work_of(scope: Scope) -> Work | None:
    if not scope["path"].startswith(_NEVER_SLOW):
        with suppress(Resolver404):
            query = scope["query_string"].decode("latin-1")
            return route_of(scope["method"], resolve(scope["path"]).view_name, query).work
    return None


def _ending_work(end_work: Callable[[], None], send: Send) -> Send:
    """The work is done when the answer starts, and a slow reader must not hold up others' work."""

    def ending(message: Mapping[str, Any]) -> Awaitable[None]:
        if message["type"] == "http.response.start":
            end_work()
        return send(message)

    return ending


def _count(share: Share, status: int) -> None:
    if 400 <= status < 500:
        share.refusals.use()


def _counting_refusals(share: Share, send: Send) -> Send:
    def counting(message: Mapping[str, Any]) -> Awaitable[None]:
        _count(share, message.get("status", 0))
        return send(message)

    return counting


def _language(scope: Scope) -> Language:
    return language_of(dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1"))


async def _refuse(scope: Scope, send: Send, ruling: Ruling) -> None:
    language = _language(scope)
    if scope["path"].startswith("/api/"):
        kind, body = "application/json", msgspec.json.encode({"error": ruling_json(ruling, language)})
    else:
        kind, body = (
            "text/html; charset=utf-8",
            _PAGE.format(language, escape(sentence(ruling, language))).encode(),
        )
    headers = {"content-type": kind, "content-length": str(len(body)), "cache-control": "no-store"}
    await send(
        {
            "type": "http.response.start",
            "status": status_of(ruling),
            "headers": encoded(headers | headers_of(ruling)),
        }
    )
    await send({"type": "http.response.body", "body": body})
