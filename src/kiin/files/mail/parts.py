"""A message's headers and parts, parsed within limits that keep a hostile one cheap."""

import re
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.parser import BytesParser
from email.utils import getaddresses
from itertools import count
from typing import Any, cast

from kiin.files.mail.charsets import text_of
from kiin.rulings import Refused, refusal

MOST_BYTES = 10 * 1024 * 1024

_MOST_LINES = 200_000
_MOST_PARTS = 100
_DEEPEST = 10
_MOST_HEAD_BYTES = 128 * 1024
# The standard library takes quadratic time over some headers.
_LONGEST_HEADER = 2000
_LONGEST_REFERENCES = 20_000
_END_OF_HEAD = re.compile(rb"\n\r?\n")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\u2060\ufeff]")


class Part(Message):
    """A message, or a part of one. Reading a header never raises."""

    depth = 0

    def attach(self, payload: Any) -> None:
        payload.depth = self.depth + 1
        if payload.depth > _DEEPEST:
            raise refusal("mail_too_deep")
        super().attach(payload)

    def set_raw(self, name: str, value: str) -> None:
        is_references = name.lower() == "references"  # the newest are last
        super().set_raw(name, value[-_LONGEST_REFERENCES:] if is_references else value[:_LONGEST_HEADER])

    def all_headers(self, name: str) -> list[str]:
        wanted = name.lower()
        return [" ".join(value.split()) for each, value in self.raw_items() if each.lower() == wanted]

    def header(self, name: str) -> str:
        return next(iter(self.all_headers(name)), "")

    def addresses(self, name: str) -> list[str]:
        try:
            pairs = getaddresses([self.header(name)]) + getaddresses(self.all_headers(name)[1:10])
        except RecursionError:  # comments within comments
            return []
        return [each.lower() for _, each in pairs if "@" in each and each.isascii() and each.isprintable()]

    @property
    def subject(self) -> str:
        raw = next((value for name, value in self.raw_items() if name.lower() == "subject"), "")
        try:
            text = text_of(raw.encode("ascii", "surrogateescape"), None)
            if text.isascii():
                words = decode_header(re.sub(r"\r?\n", "", text))
                text = "".join(each if isinstance(each, str) else text_of(each, code) for each, code in words)
        except (UnicodeError, HeaderParseError):
            text = raw
        return " ".join(printable(text).split())

    @property
    def children(self) -> list["Part"]:
        return cast(list[Part], self.get_payload()) if self.is_multipart() else []

    @property
    def content(self) -> bytes:
        return cast(bytes | None, self.get_payload(decode=True)) or b""


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def split_head(data: bytes) -> tuple[Part, bytes]:
    """The headers alone, which are cheap whatever follows, and the bytes after them."""
    end = _END_OF_HEAD.search(data, 0, _MOST_HEAD_BYTES)
    cut = end.end() if end else _MOST_HEAD_BYTES
    return BytesParser(Part).parsebytes(data[:cut], headersonly=True), data[cut:]


def parse(data: bytes) -> Part:
    """Raises Refused as soon as a limit is passed."""
    line_ends = data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n")
    if len(data) > MOST_BYTES or line_ends > _MOST_LINES:
        raise too_large()
    if len(data) > _MOST_HEAD_BYTES and not _END_OF_HEAD.search(data, 0, _MOST_HEAD_BYTES):
        raise too_large()
    made = count()

    def new_part(**options: Any) -> Part:
        if next(made) > _MOST_PARTS:
            raise refusal("mail_too_many_parts")
        return Part(**options)

    return BytesParser(new_part).parsebytes(data)


def too_large() -> Refused:
    return refusal("mail_too_large", megabytes=MOST_BYTES // 1024**2)
