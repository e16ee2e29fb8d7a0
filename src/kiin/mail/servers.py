"""The mail settings, read from the environment. This imports no Django, as the settings are made from it."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

TIMEOUT_SECONDS = 30

_PORTS = {"smtp": 587, "smtps": 465, "imap": 143, "imaps": 993}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_ADDRESS = re.compile(r"[\w'+-]+(\.[\w'+-]+)*@[a-z\d-]+(\.[a-z\d-]+)*", re.ASCII | re.IGNORECASE)
# An address's local part has 64 characters at most, and the token takes 27.
_LONGEST_BOX = 37


class BadSetting(Exception):
    """Its message names the setting and never repeats it, as it may hold a password."""


class Server(NamedTuple):
    host: str
    port: int
    security: Literal["tls", "starttls", "none"]
    user: str
    password: str
    folder: str

    def __repr__(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def name(self) -> str:
        return f"{self.user}@{self.host}/{self.folder}"


def mail_settings(environment: Mapping[str, str]) -> dict[str, object]:
    """`KIIN_MAIL` is None if no way of sending is set. Raises BadSetting."""
    outgoing, incoming = _outgoing(environment.get("KIIN_MAIL_URL", "")), environment.get("KIIN_MAILBOX_URL")
    mailbox = _server("KIIN_MAILBOX_URL", incoming, "imap") if incoming else None
    default = outgoing.user if isinstance(outgoing, Server) else "kiin@localhost"
    sender, plus = environment.get("KIIN_MAIL_FROM") or default, environment.get("KIIN_MAIL_PLUS") or "on"
    if not _ADDRESS.fullmatch(sender):
        raise BadSetting("Set KIIN_MAIL_FROM to the club's bare address, such as league@example.org.")
    if plus not in ("on", "off"):
        raise BadSetting("KIIN_MAIL_PLUS is on or off.")
    if plus == "on" and sender.index("@") > _LONGEST_BOX:
        raise BadSetting("KIIN_MAIL_FROM is too long to take a token. Set KIIN_MAIL_PLUS=off.")
    return {
        "KIIN_MAIL": outgoing,
        "KIIN_MAILBOX": mailbox,
        "KIIN_MAIL_FROM": sender,
        "KIIN_MAIL_PLUS": plus == "on",
    }


def _outgoing(url: str) -> Server | Path | None:
    if url.startswith("file:///"):
        return Path(url2pathname(url.removeprefix("file://")))
    return _server("KIIN_MAIL_URL", url, "smtp") if url else None


def _server(setting: str, url: str, protocol: str) -> Server:
    wrong = BadSetting(
        f"Write {setting} like {protocol}s://USER:PASSWORD@mail.example.org, or with {protocol}:// for "
        "STARTTLS. In the user and the password, write / as %2F, # as %23, ? as %3F and % as %25."
    )
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise wrong from None
    if (
        parts.scheme not in (protocol, f"{protocol}s")
        or not parts.hostname
        or parts.query
        or parts.fragment
        or "@" in parts.path
    ):
        raise wrong
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    if not (user + password).isascii() or (protocol == "imap" and not user):
        raise wrong
    # A mail server on this machine needs no TLS, and often has a certificate that nobody could verify.
    is_local = parts.hostname in _LOOPBACK and not user
    security: Literal["tls", "starttls", "none"] = (
        "tls" if parts.scheme != protocol else "none" if is_local else "starttls"
    )
    default_port = 25 if security == "none" else _PORTS[parts.scheme]
    return Server(
        parts.hostname, port or default_port, security, user, password, unquote(parts.path[1:]) or "INBOX"
    )
