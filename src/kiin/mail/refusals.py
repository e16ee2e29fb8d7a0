"""Whose fault a mail server's refusal is. In doubt it is the club's, since that loses no letter."""

import re
from typing import Literal

Command = Literal["MAIL", "RCPT", "DATA"]

# RFC 3463, without the first figure.
_STATUS = re.compile(r"\d{3} [45]\.(\d+\.\d+)\b")
_NO_SUCH_READER = frozenset({"1.1", "1.2", "1.3", "1.6", "1.10"})
# After DATA, some providers say these of the sender's own mailbox.
_CLOSED_OR_FULL = frozenset({"2.1", "2.2"})
_TOO_LARGE = frozenset({"2.3", "3.4"})
_BAD_CONTENT = "6."

_ADDRESS = re.compile(r"\S*@\S*")
# Postfix and Exim tell of the sender's faults only at RCPT.
_SAYS_SENDER = re.compile(r"sender|relay(?! recipient)|submission", re.IGNORECASE)
_SAYS_FULL = re.compile(r"quota|full", re.IGNORECASE)
_SAYS_NO_SUCH_READER = re.compile(
    r"(unknown|no such|invalid) (user|mailbox|recipient)|(user|mailbox|recipient) (unknown|not found)"
    r"|unroute?able address",
    re.IGNORECASE,
)


def is_about_one_letter(command: Command, reply: str) -> bool:
    """Whether it clearly blames this letter or its reader."""
    words, status = _ADDRESS.sub("", reply), found[1] if (found := _STATUS.match(reply)) else None
    if status in _TOO_LARGE:
        return True
    if _SAYS_SENDER.search(words):
        return False
    if command == "RCPT":
        return status in _NO_SUCH_READER | _CLOSED_OR_FULL or bool(_SAYS_NO_SUCH_READER.search(words))
    if status is None:
        return reply.startswith("552") and not _SAYS_FULL.search(words)
    return command == "DATA" and (status in _NO_SUCH_READER or status.startswith(_BAD_CONTENT))
