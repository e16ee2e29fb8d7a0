"""Taking in a whole request on the event loop, before one of the few threads is given to it."""

import asyncio
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from kiin.live.callers import as_request, signed_in
from kiin.live.socket import Receive, Scope
from kiin.rulings import Refused, refusal
from kiin.services.limits import table
from kiin.web.ledger.uploads import SHEETS_PATH, most_bytes

_BOUNDARY = re.compile(rb"; *boundary=[^;]*", re.IGNORECASE)
_FRAMING = (b"content-length", b"transfer-encoding")
# A move or a sign-in gets through however much memory the uploads hold.
_ALWAYS_ROOM_FOR = 4096


def readable(scope: Scope) -> Scope:
    """With a Content-Type that is only a type and a boundary.

    Django would decode by any codec that it names, and fail on some before it can answer.
    """
    if (given := dict(scope["headers"]).get(b"content-type")) is None:
        return scope
    boundary = _BOUNDARY.search(given)
    plain = given.partition(b";")[0].lower() + (boundary[0] if boundary else b"")
    others = [header for header in scope["headers"] if header[0] != b"content-type"]
    return {**scope, "headers": [*others, (b"content-type", plain)]}


async def with_whole_body(
    scope: Scope, receive: Receive, hold: Callable[[int], None]
) -> tuple[Scope, Receive]:
    """WSGI needs a length, which a chunked body lacks. `hold` is told of the memory taken. Raises Refused.

    A file over the limit is cut just past it, so that its form's page can say so.
    """
    headers = [header for header in scope["headers"] if header[0] not in _FRAMING]
    if len(headers) == len(scope["headers"]):
        return scope, receive
    named = dict(scope["headers"])
    if named.get(b"content-type", b"").startswith(b"multipart/form-data") and not _is_a_call(scope):
        body = await _read(receive, await _most_file_bytes(scope), hold)
    else:
        is_too_large = int(named.get(b"content-length", b"").lstrip(b"0") or 0) > table.BODY_BYTES
        if is_too_large or len(body := await _read(receive, table.BODY_BYTES, hold)) > table.BODY_BYTES:
            raise refusal("too_large", most=table.BODY_BYTES)

    async def whole_body() -> Mapping[str, Any]:
        return {"type": "http.request", "body": body}

    return {**scope, "headers": [*headers, (b"content-length", b"%d" % len(body))]}, whole_body


def _is_a_call(scope: Scope) -> bool:
    return bool(scope["path"].startswith("/api/"))


async def _most_file_bytes(scope: Scope) -> int:
    sender = None
    if scope["path"].startswith(SHEETS_PATH):
        with suppress(Refused):
            sender = await asyncio.to_thread(signed_in, as_request(scope))
    return most_bytes(scope["path"], sender)


async def _read(receive: Receive, most: int, hold: Callable[[int], None]) -> bytes:
    body, has_more = bytearray(), True
    try:
        async with asyncio.timeout(table.SHEET_SECONDS if most > table.FILE_BYTES else table.BODY_SECONDS):
            while has_more and len(body) <= most:
                message = await receive()
                if message["type"] != "http.request":
                    raise refusal("too_slow")
                before = len(body)
                body += message.get("body", b"")
                has_more = message.get("more_body", False)
                # By whole blocks, so that a body sent a byte at a time is not a million things to release.
                if blocks := len(body) // _ALWAYS_ROOM_FOR - before // _ALWAYS_ROOM_FOR:
                    hold(blocks * _ALWAYS_ROOM_FOR)
    except TimeoutError:
        raise refusal("too_slow") from None
    return bytes(body)
