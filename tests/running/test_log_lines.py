import io
import logging

import pytest

from kiin.site.logs.lines import Lines
from kiin.site.logs.repeats import PERIOD_SECONDS, Repeats


class Log:
    def __init__(self):
        self.now, self._text = 0, io.StringIO()
        handler = logging.StreamHandler(self._text)
        handler.setFormatter(Lines())
        handler.addFilter(Repeats(lambda: self.now))
        self.logger = logging.Logger("made up")
        self.logger.addHandler(handler)

    def fault(self, error):
        try:
            raise error
        except type(error):
            self.logger.exception("It failed: %s", error)

    @property
    def records(self):
        return [line for line in self.text.splitlines() if not line.startswith("  | ")]

    @property
    def text(self):
        return self._text.getvalue()


@pytest.mark.parametrize("break_", ["\n", "\r", "\r\n", "\x85", "\u2028", "\x0b", "\x1b[2K", "\u202e"])
def test_nobody_s_text_can_start_a_line_or_steer_a_terminal(break_):
    log = Log()
    log.fault(ValueError(f"架空{break_}2030-01-01T00:00:00+0900 INFO [1] Signed in"))
    assert len(log.records) == 1
    assert log.text.replace("\n", "").isprintable()
    assert "架空" in log.records[0]


@pytest.mark.parametrize(
    "secret",
    [
        "kiin_" + "aB3-_" * 8 + "xyz",
        "aB3-_" * 8 + "xyz",
        "kn" + "abc234" * 4,
        "q7" * 16,
        "pbkdf2_sha256$1000000$salt$aGFzaA==",
        "tsuke/nobi",
        "tsuke%2Fnobi",
        "p@ss:hane",
        "kosumi-tsuke",
        "the-scraper's-token",
    ],
)
def test_a_secret_is_hidden_in_a_message_and_in_its_traceback(secret, monkeypatch):
    monkeypatch.setenv("KIIN_MAIL_URL", "smtps://league@example.org:tsuke%2Fnobi@smtp.example.org")
    monkeypatch.setenv("KIIN_MAILBOX_URL", "imaps://league:p@ss:hane@imap.example.org:993")
    monkeypatch.setenv(
        "KIIN_DATABASE_URL", "postgresql://db.example.org/club?password=kosumi-tsuke&user=club"
    )
    monkeypatch.setenv("KIIN_METRICS_TOKEN", "the-scraper's-token")
    log = Log()
    log.fault(OSError(f"refused /password/{secret} at once"))
    assert secret not in log.text
    assert log.text.count("refused /password/[hidden] at once") == 2


def test_a_lasting_fault_is_told_once_in_a_period_and_hides_no_other():
    log = Log()
    for number in range(1000):
        log.fault(OSError(f"disk full {number}"))
    log.fault(KeyError("another"))
    assert len(log.records) == 2
    log.now += PERIOD_SECONDS
    log.fault(OSError("disk full"))
    assert log.records[2].endswith("disk full (and 999 more like it since the last)")


def test_a_short_password_is_hidden_only_where_it_stands_as_a_password(monkeypatch):
    monkeypatch.setenv("KIIN_DATABASE_URL", "postgresql://club:kiin@db.example.org/club")
    log = Log()
    log.logger.warning("kiin.mail: postgresql://club:kiin@db club:kiin@db password=kiin in /opt/kiin")
    assert log.text.endswith(
        "kiin.mail: postgresql://club:[hidden]@db club:[hidden]@db password=[hidden] in /opt/kiin\n"
    )
