"""A record as text, with no secret in it and nothing that could pass for another record."""

import logging
import os
import re
from urllib.parse import unquote

from kiin.files.mail.tokens import TOKEN

_HIDDEN = "[hidden]"
_LONGEST_LINE = 2000
_URL_PASSWORD = r"://[^:/\s]*:(\S+)@|[?&]password=([^&\s]+)"
_SHAPES = (
    r"[A-Za-z0-9_-]{43,}",  # API tokens, one-time links and the club's key
    rf"(?i:{TOKEN.pattern})",
    r"\b[a-z0-9]{32}\b",  # the key of a signed-in browser
    r"pbkdf2_sha256\$\S+",
)


def without_secrets(text: str) -> str:
    """Paths, a library's errors and another server's answers may all quote one."""
    for secret in sorted(_given_secrets(), key=len, reverse=True):
        text = text.replace(secret, _HIDDEN)
    return re.sub("|".join(_SHAPES), _HIDDEN, text)


def _given_secrets() -> set[str]:
    urls = " ".join(value for name, value in os.environ.items() if name.startswith("KIIN_"))
    passwords = {each for pair in re.findall(_URL_PASSWORD, urls) for each in pair}
    return {*passwords, *map(unquote, passwords), os.environ.get("KIIN_METRICS_TOKEN", "")} - {""}


class Lines(logging.Formatter):
    """Only a record's first line starts at the margin. Those of its traceback are indented."""

    def format(self, record: logging.LogRecord) -> str:
        head = f"{self.formatTime(record, '%Y-%m-%dT%H:%M:%S%z')} {record.levelname} [{record.process}]"
        lines = [f"{head} {_printable(without_secrets(record.getMessage()).strip())}"]
        if left_out := getattr(record, "left_out", 0):
            lines[0] += f" (and {left_out} more like it since the last)"
        if record.exc_info:
            traceback = without_secrets(self.formatException(record.exc_info))
            lines += [f"  | {_printable(line)}" for line in traceback.split("\n")]
        return "\n".join(lines)


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:_LONGEST_LINE])
