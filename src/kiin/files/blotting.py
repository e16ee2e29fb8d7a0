"""Keeping secrets out of text that people will read: the log, and problems that officers are shown."""

import os
import re
from urllib.parse import unquote

from kiin.files.mail.tokens import TOKEN, without_tokens

_HIDDEN = "[hidden]"
_MOST_CHARACTERS = 300
# A shorter one may be an ordinary word, which would give itself away by the gaps that it left.
_SHORTEST_HIDDEN_ANYWHERE = 9
_URL_PASSWORD = re.compile(r"(://[^:/\s]*:)(\S{1,500})(?=@)|(password=)([^&\s]+)", re.I)
_SHAPES = (
    r"[A-Za-z0-9_-]{43,}",  # API tokens, one-time links and the club's key
    rf"(?i:{TOKEN.pattern})",
    r"\b[a-z0-9]{32}\b",  # the key of a signed-in browser
    r"pbkdf2_sha256\$\S+",
)


def without_secrets(text: str) -> str:
    """Paths, a library's errors and another server's answers may all quote one."""
    for secret in sorted(_given_secrets(), key=len, reverse=True):
        if len(secret) >= _SHORTEST_HIDDEN_ANYWHERE:
            text = text.replace(secret, _HIDDEN)
        else:
            text = text.replace(f":{secret}@", f":{_HIDDEN}@")
    return re.sub("|".join(_SHAPES), _HIDDEN, _URL_PASSWORD.sub(rf"\1\3{_HIDDEN}", text))


def shown_problem(problem: str) -> str:
    """Officers read it, and a mail server may quote a letter's link or token, which acts as the member."""
    return without_secrets(without_tokens(problem.replace("\0", "")))[:_MOST_CHARACTERS]


def _given_secrets() -> set[str]:
    urls = " ".join(value for name, value in os.environ.items() if name.startswith("KIIN_"))
    passwords = {found[2] or found[4] for found in _URL_PASSWORD.finditer(urls)}
    return {*passwords, *map(unquote, passwords), os.environ.get("KIIN_METRICS_TOKEN", "")} - {""}
