"""An upload between its preview and its confirmation. Each officer has one, which only they can confirm."""

import secrets

from kiin.rulings import refusal
from kiin.services.pieces import Upload
from kiin.storage.models import Member


def keep(officer: Member, data: bytes) -> str:
    """Answers a token for it. The officer's earlier upload is forgotten."""
    upload = Upload(officer.id, "sheet", secrets.token_hex(16))
    upload.add(0, data)
    return upload.key


def kept(officer: Member, token: str) -> bytes:
    upload = Upload(officer.id, "sheet", token)
    if upload.size() is None:
        raise refusal("upload_gone")
    return b"".join(upload.read())


def forget(officer: Member, token: str) -> None:
    Upload(officer.id, "sheet", token).drop()
