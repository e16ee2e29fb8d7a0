"""An upload between its preview and its confirmation. Each officer has one, which only they can confirm."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from kiin.rulings import refusal
from kiin.storage.models import Member

_MOST_SECONDS = 6 * 3600


def keep(officer: Member, data: bytes) -> str:
    """Answers a token for it. The officer's earlier upload is forgotten."""
    forget(officer)
    token = secrets.token_hex(16)
    _folder().mkdir(mode=0o700, exist_ok=True)
    try:
        (_folder() / f"{officer.id}-{token}").write_bytes(data)
    except OSError:
        raise refusal("not_stored") from None
    return token


def kept(officer: Member, token: str) -> bytes:
    """The token is compared with what is there, and never becomes part of a path."""
    forget_old()
    for path in _folder().glob(f"{officer.id}-*"):
        if path.name.partition("-")[2] == token:
            return path.read_bytes()
    raise refusal("upload_gone")


def forget(officer: Member) -> None:
    for path in _folder().glob(f"{officer.id}-*"):
        path.unlink(missing_ok=True)


def forget_old() -> None:
    """A sheet may hold addresses, so one that nobody confirmed is not left lying about."""
    for path in _folder().glob("*"):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - _MOST_SECONDS:
                path.unlink()


def _folder() -> Path:
    return Path(settings.KIIN_FOLDER) / "uploads"
