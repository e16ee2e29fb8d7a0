"""The text in whatever is downloaded or mailed."""

import email
import email.policy
import io
import zipfile
from functools import cache

from tests.support.league import pdf_text


@cache
def readable(data):
    """A workbook is a zip."""
    if data.startswith(b"%PDF"):
        return pdf_text(data)
    if data.startswith(b"PK\3\4"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # Its properties have only the time at which it was made.
            names = [name for name in archive.namelist() if name != "docProps/core.xml"]
            return "\n".join(f"{name}\n{readable(archive.read(name))}" for name in names)
    return data.decode(errors="replace")


def letter(data):
    """To whom it goes, and its headers, text and attachments."""
    message = email.message_from_bytes(data, policy=email.policy.default)
    parts = [readable(part.get_payload(decode=True)) for part in message.walk() if not part.is_multipart()]
    return message["To"], "\n".join([*map(str, message.values()), *parts])
