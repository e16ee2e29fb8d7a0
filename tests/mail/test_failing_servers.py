"""Mail servers that refuse, dawdle or hang up."""

import asyncio
import socketserver
import threading
from contextlib import suppress
from email.message import EmailMessage

import pytest
from aiosmtpd.controller import Controller
from django.test import override_settings

from kiin.mail import carriers, fetching, imap
from kiin.mail.refusals import is_about_one_letter
from kiin.mail.servers import Server
from kiin.presentation.wording import sentence
from kiin.services.mail import mailbox
from kiin.storage.models import Mailbox, Notice, Role
from tests.support.ports import free_port

QUOTA = "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException"


@pytest.mark.parametrize(
    ("command", "reply", "expected"),
    [
        ("DATA", QUOTA, False),
        ("DATA", "554 5.2.2 mailbox full; STOREDRV", False),
        ("DATA", "550 5.4.5 Daily sending limit exceeded", False),
        ("DATA", "552 Over quota", False),
        ("RCPT", "550 5.1.8 Access denied, bad outbound sender", False),
        ("RCPT", "504 5.5.2 <kiin@localhost>: Sender address rejected", False),
        ("RCPT", "550 5.1.1 <kiin@example.org>: Sender address rejected: User unknown", False),
        ("RCPT", "450 4.1.8 <kiin@example.org>: Sender address rejected: Domain not found", False),
        ("RCPT", "550 relay not permitted", False),
        ("RCPT", "550 Denied", False),
        ("MAIL", "550 5.1.1 No such user", False),
        ("MAIL", "552 5.2.2 Storage exceeded", False),
        ("RCPT", "550 5.1.1 <sender@relay.example>: User unknown in relay recipient table", True),
        ("RCPT", "550 Unrouteable address", True),
        ("RCPT", "552 5.2.2 Mailbox full", True),
        ("MAIL", "552 5.3.4 Message size exceeds fixed limit", True),
        ("DATA", "554 5.6.0 Malformed content", True),
    ],
)
def test_a_refusal_is_the_letter_s_own_only_if_it_clearly_says_so(command, reply, expected):
    assert is_about_one_letter(command, reply) == expected


class Post:
    answer, seconds = "250 OK", 0

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        await asyncio.sleep(self.seconds)
        return self.answer


@pytest.fixture
def post():
    port = free_port()
    controller = Controller(Post(), "127.0.0.1", port, server_hostname="example.org", data_size_limit=1000)
    controller.start()
    with override_settings(KIIN_MAIL=Server("127.0.0.1", port, "none", "", "", "")):
        yield controller.handler
    controller.stop()


def letter(text="Hello"):
    made = EmailMessage()
    made["To"] = "player@example.org"
    made.set_content(text)
    return made


def test_a_large_letter_fails_alone_and_a_spent_quota_is_waited_out(post):
    def verdict(message):
        with pytest.raises(carriers.Undelivered) as refused:
            carry(message, "")
        return refused.value.is_permanent, refused.value.is_about_our_account

    with carriers.carrier() as carry:
        assert verdict(letter("long\n" * 500)) == (True, False)
        post.answer = QUOTA
        assert verdict(letter()) == (False, True)


def test_the_answer_to_a_letter_is_awaited_for_longer_than_any_other(post, monkeypatch):
    monkeypatch.setattr(carriers, "TIMEOUT_SECONDS", 0.7)
    post.answer, post.seconds = "451 4.3.0 Late", 0.9
    with carriers.carrier() as carry, pytest.raises(carriers.Undelivered, match="Late"):
        carry(letter(), "")


class Imap(socketserver.StreamRequestHandler):
    """Two messages. `answers` replaces the answer to a command that begins so, and None hangs up."""

    def handle(self):
        self.wfile.write(b"* OK ready\r\n")
        with suppress(OSError):
            for line in self.rfile:
                tag, command = line.decode().strip().split(" ", 1)
                self.server.heard.append(command)
                odd = [answer for start, answer in self.server.answers.items() if command.startswith(start)]
                if odd == [None]:
                    return
                answer = f"{tag} {odd[0]}" if odd else f"{self.data_for(command.split())}{tag} OK done"
                self.wfile.write(f"{answer}\r\n".encode())

    def data_for(self, words):
        match words:
            case ["CAPABILITY"]:
                return "* CAPABILITY IMAP4rev1\r\n"
            case ["SELECT", _]:
                return "* 2 EXISTS\r\n* OK [UIDVALIDITY 7] valid\r\n"
            case ["UID", "SEARCH", *_]:
                return "* SEARCH 1 2\r\n"
            case ["UID", "FETCH", uid, *_]:
                arrived = 'INTERNALDATE "01-Jul-2030 09:00:00 +0900"'
                return f"* {uid} FETCH (UID {uid} {arrived} BODY[]<0> {{5}}\r\nHello)\r\n"
        return ""


@pytest.fixture
def box():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Imap) as server:
        server.daemon_threads, server.answers, server.heard = True, {}, []
        server.way = Server(*server.server_address, "none", r"CLUB\made up", "made-up", "INBOX")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("answer", "raised"),
    [("NO Wrong", PermissionError), ("NO [UNAVAILABLE] Later", ConnectionError), (None, ConnectionError)],
)
def test_only_a_refused_login_is_blamed_on_the_password_and_the_user_is_quoted(box, answer, raised):
    box.answers["LOGIN"] = answer
    with pytest.raises(raised), imap.opened(box.way):
        pass
    assert box.heard[-1] == r'LOGIN "CLUB\\made up" "made-up"'


def test_a_message_that_cannot_be_marked_holds_up_no_other(box):
    box.answers["UID STORE"] = "NO Read only"
    with imap.opened(box.way) as folder:
        folder.mark_read(1)
        assert folder.fetch(2).data == b"Hello"


@pytest.mark.parametrize("answer", ["NO Cannot be converted", None])
def test_a_message_that_cannot_be_fetched_is_passed_over_at_last_and_officers_are_told(club, box, answer):
    def reached_after(reads):
        for _ in range(reads):
            club.outside(reader.read)
        return mailbox.state().last_uid

    secretary, reader = club.member(roles=[Role.SECRETARY]), fetching.Reader(box.way)
    box.answers["UID FETCH 1"] = answer
    with override_settings(KIIN_MAILBOX=box.way):
        try:
            assert reached_after(fetching.MOST_FETCHES - 1) == 0
            assert (reached_after(2), mailbox.state().problem) == (2, "")
        finally:
            club.change(Mailbox.objects.filter(name=box.way.name).delete)
    [notice] = Notice.objects.filter(member=secretary.id, once__startswith="unfetched")
    assert "left unread" in sentence(notice.ruling, "en")
