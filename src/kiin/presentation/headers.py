"""The headers that every answer carries, whichever part of the server gives it."""

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_ALWAYS = {
    "content-security-policy": _POLICY,
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), geolocation=(), microphone=()",
    # A page's address may hold a one-time link.
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
}
# Not for subdomains, which may be other people's.
_OVER_TLS = {"strict-transport-security": f"max-age={365 * 24 * 3600}"}


def security_headers(*, is_secure: bool) -> dict[str, str]:
    return _ALWAYS | (_OVER_TLS if is_secure else {})


def encoded(headers: dict[str, str]) -> list[tuple[bytes, bytes]]:
    return [(name.lower().encode(), value.encode()) for name, value in headers.items()]
