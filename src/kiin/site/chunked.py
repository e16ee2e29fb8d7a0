"""Giving a chunked request the length that WSGI needs. Without one, Django reads no body."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings

from kiin.live.socket import Receive, Scope

_CHUNKED = b"transfer-encoding"


async def with_length(scope: Scope, receive: Receive) -> tuple[Scope, Receive]:
    headers = [header for header in scope["headers"] if header[0] != _CHUNKED]
    if len(headers) == len(scope["headers"]):
        return scope, receive
    body, has_more = b"", True
    # One byte over the limit is enough for Django to refuse it.
    while has_more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        body += message.get("body", b"")
        has_more = message.get("more_body", False)

    async def whole_body() -> Mapping[str, Any]:
        return {"type": "http.request", "body": body}

    return {**scope, "headers": [*headers, (b"content-length", b"%d" % len(body))]}, whole_body
