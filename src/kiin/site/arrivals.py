"""Taking in a whole request on the event loop, before one of the few threads is given to it."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.utils.http import parse_header_parameters

from kiin.live.callers import as_request, signed_in
from kiin.live.socket import Receive, Scope
from kiin.rulings import Refused
from kiin.web.ledger.uploads import SHEETS_PATH, most_bytes

_MOST_SECONDS = 30
_MOST_SECONDS_FOR_A_SHEET = 300
_FRAMING = (b"content-length", b"transfer-encoding")


class Incomplete(Exception):
    """The body stopped short, so nothing may be done with it."""


def readable(scope: Scope) -> Scope:
    """Without a Content-Type that Django would fail on before it can answer."""
    try:
        for name, value in scope["headers"]:
            if name == b"content-type" and b"*" in value:
                parse_header_parameters(value.decode("latin-1"))
    except (LookupError, ValueError):
        return {**scope, "headers": [header for header in scope["headers"] if header[0] != b"content-type"]}
    return scope


async def with_whole_body(scope: Scope, receive: Receive) -> tuple[Scope, Receive]:
    """WSGI needs a length, which a chunked body lacks. A body over the limit is cut just past it."""
    headers = [header for header in scope["headers"] if header[0] not in _FRAMING]
    if len(headers) == len(scope["headers"]):
        return scope, receive
    body = await _read(receive, await _most_bytes(scope))

    async def whole_body() -> Mapping[str, Any]:
        return {"type": "http.request", "body": body}

    return {**scope, "headers": [*headers, (b"content-length", b"%d" % len(body))]}, whole_body


async def _most_bytes(scope: Scope) -> int:
    sender = None
    if scope["path"].startswith(SHEETS_PATH):
        with suppress(Refused):
            sender = await asyncio.to_thread(signed_in, as_request(scope))
    return most_bytes(scope["path"], sender)


async def _read(receive: Receive, most: int) -> bytes:
    seconds = _MOST_SECONDS if most == settings.KIIN_MOST_UPLOAD_BYTES else _MOST_SECONDS_FOR_A_SHEET
    body, has_more = bytearray(), True
    try:
        async with asyncio.timeout(seconds):
            while has_more and len(body) <= most:
                message = await receive()
                if message["type"] != "http.request":
                    raise Incomplete
                body += message.get("body", b"")
                has_more = message.get("more_body", False)
    except TimeoutError:
        raise Incomplete from None
    return bytes(body)
