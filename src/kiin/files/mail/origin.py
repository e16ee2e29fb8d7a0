"""Whether a person wrote a message, or a program did, and what a bounce says went wrong."""

import re
from typing import Literal

from kiin.files.mail.parts import Part, printable, split_head
from kiin.files.mail.tokens import tokens_in, tokens_of

Origin = Literal["person", "automatic", "bounce"]

_MOST_REPORT_BYTES = 100_000
_LONGEST_REASON = 300
_DAEMON = re.compile(r"(?:mailer[-_.]?daemon|postmaster|mail-daemon)\b", re.I)
_ROBOT = re.compile(r"(?:no[-_.]?reply|do[-_.]?not[-_.]?reply|owner-[^@]*|[^@]*-(?:request|bounces))[@+]")
_ROBOT_HEADERS = (
    *("List-Id", "List-Unsubscribe", "List-Post", "Mailing-List", "X-ML-Name"),
    *("X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Auto-Reply", "X-Vacation"),
)
_BULK = frozenset({"bulk", "list", "junk", "auto_reply", "auto-reply"})
_ROBOT_SUBJECT = re.compile(
    r"(?:re: ?)?\W?(?:auto(?:matic|mated)?[- ]?(?:reply|response)|auto:|out of (?:the )?office|(?:not )?read:"
    r"|vacation(?: reply|:)|return receipt|自動(?:応答|返信|返答|送信|配信)|不在(?:通知|の[おご]|[:：】])"
    r"|開封(?:済み?|確認|通知)|未開封|既読[:：]|配信済み)",
    re.I,
)
_FAILED_SUBJECT = re.compile(
    r"undeliver(?:able|ed)|returned mail|failure notice|mail delivery fail|delivery (?:failure|has failed)"
    r"|delivery status notification \(failure|mail system error|配信不能|送信エラー|メールエラー",
    re.I,
)
_DELAYED = re.compile(
    r"delay|warning|still (?:being|trying)|will (?:be )?retr|(?:continue|keep) (?:to )?try|遅延|遅れ|再送を",
    re.I,
)
_PERMANENT = re.compile(
    r"\b5\d\d[ -]|\b5\.\d\.\d|permanent|user unknown|unknown user|given up|could(?: not|n't) be delivered"
    r"|送信できませんでした|配信できませんでした|見つかりません|宛先不明|届きませんでした",
    re.I,
)
_STATUS_CODE = re.compile(r"\b5\d\d[ -]|\b5\.\d\.\d")
_RETURNED_HEADER = re.compile(r"^[> ]{0,4}(?:message-id|reply-to):\s{0,20}(.*)", re.I | re.M)
_START_OF_RETURNED = re.compile(r"^[> ]{0,4}(?:received|return-path|message-id|from):", re.I | re.M)


def origin_of(message: Part, text: str) -> Origin:
    if statuses := _statuses(message):
        return "bounce" if any(map(_has_failed, statuses)) else "automatic"
    has_null_sender = message.header("Return-Path").replace(" ", "") == "<>"
    is_daemon = _DAEMON.search(message.header("From")) or message.header("X-Failed-Recipients")
    is_automatic = has_null_sender or _is_automatic(message)
    says_failed = _FAILED_SUBJECT.search(message.subject)
    if is_daemon or (is_automatic and says_failed):
        report = _report(text)
        is_delay = _DELAYED.search(message.subject) or (_DELAYED.search(report) and not says_failed)
        has_failed = says_failed or message.header("X-Failed-Recipients") or _PERMANENT.search(report)
        return "bounce" if has_failed and not is_delay else "automatic"
    return "automatic" if is_automatic or _FAILED_SUBJECT.match(message.subject) else "person"


def bounce_reason(message: Part, text: str) -> str:
    failures = filter(_has_failed, _statuses(message))
    reasons = [each.header("Diagnostic-Code") or each.header("Status") for each in failures]
    lines = _report(text).split("\n")
    reasons += [*filter(_STATUS_CODE.search, lines), *filter(_PERMANENT.search, lines), message.subject]
    return " ".join(printable(next(filter(None, reasons), "")).split())[:_LONGEST_REASON]


def returned_tokens(message: Part, text: str) -> tuple[str, ...]:
    """Those of the letter that came back. Its own come before those of the letters that it follows."""
    returned = []
    for part in _parts(message):
        if part.get_content_type() in ("message/rfc822", "message/global", "message/global-headers"):
            returned += part.children
        elif part.get_content_type() == "text/rfc822-headers":
            returned.append(split_head(part.content)[0])
    own = tokens_in(each.header(name) for each in returned for name in ("Message-ID", "Reply-To"))
    own += tokens_in(_RETURNED_HEADER.findall(text[:_MOST_REPORT_BYTES]))
    return tuple(dict.fromkeys(own)) or tokens_of(message)


def _is_automatic(message: Part) -> bool:
    return bool(
        re.match(r"(?!no\b).", message.header("Auto-Submitted"), re.I)
        or message.get_content_type() == "multipart/report"
        or {message.header("Precedence").lower(), message.header("X-Precedence").lower()} & _BULK
        or any(name in message for name in _ROBOT_HEADERS)
        or any(map(_ROBOT.match, message.addresses("From")))
        or _ROBOT_SUBJECT.match(message.subject)
    )


def _parts(message: Part) -> list[Part]:
    """Not those of an enclosed message: a bounce that a person forwards is no bounce."""
    if message.get_content_maintype() != "multipart":
        return [message]
    return [part for child in message.children for part in _parts(child)]


def _statuses(message: Part) -> list[Part]:
    reports = [part for part in _parts(message) if part.get_content_type().endswith("delivery-status")]
    return [block for report in reports for block in report.children if "Action" in block]


def _has_failed(status: Part) -> bool:
    return status.header("Action").lower().startswith("failed")


def _report(text: str) -> str:
    """What the mail server says, without the letter that it returns."""
    return _START_OF_RETURNED.split(text[:_MOST_REPORT_BYTES], maxsplit=1)[0]
