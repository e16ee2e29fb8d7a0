"""A member who uses only a mail program."""

import email
from email.message import EmailMessage
from email.policy import SMTP, default
from email.utils import make_msgid
from html import escape

from tests.support.server import eventually


def text_of(message):
    return message.get_body(("plain",)).get_content().replace("\r\n", "\n")


def reply_to(notice, words, charset="utf-8", *, as_html=False, sender=None):
    """With the notice quoted below, as mail programs do."""
    reply = EmailMessage(SMTP)
    reply["From"], reply["To"] = sender or notice["To"], notice["Reply-To"]
    reply["Subject"], reply["In-Reply-To"] = f"Re: {notice['Subject']}", notice["Message-ID"]
    reply["Message-ID"] = make_msgid(domain="example.org")
    opening = f"2028年7月1日 12:00 <{notice['Reply-To']}> wrote:"
    if as_html:
        quoted = escape(text_of(notice)).replace("\n", "<br>")
        body = (
            f"<div>{escape(words)}</div>".replace("\n", "<br>")
            + f"<div>{escape(opening)}</div><blockquote>{quoted}</blockquote>"
        )
    else:
        body = f"{words}\n\n{opening}\n" + "".join(f"> {line}\n" for line in text_of(notice).splitlines())
    # Windows calls its own code page Shift_JIS.
    data = body.encode("cp932" if charset == "shift_jis" else charset, "replace")
    reply.set_content(data, "text", "html" if as_html else "plain", params={"charset": charset})
    return reply


class Correspondent:
    """`delivered` gives the bytes of all the mail that the club has sent, and `send` takes one message."""

    def __init__(self, address, delivered, send):
        self.address, self._delivered, self.send = address, delivered, send
        self._parsed, self._count, self._read = {}, 0, set()

    @property
    def inbox(self):
        """Like a mail program, it shows one copy of a message that came twice."""
        every = self._delivered()
        for data in every[self._count :]:
            if f"To: {self.address}\r\n".encode() in data:
                message = email.message_from_bytes(data, policy=default)
                self._parsed.setdefault(message["Message-ID"], message)
        self._count = len(every)
        return list(self._parsed.values())

    def at(self, address):
        return Correspondent(address, self._delivered, self.send)

    def unread(self):
        return [each for each in self.inbox if each["Message-ID"] not in self._read]

    def gets(self, *words):
        """The oldest unread message with all these words."""

        def look():
            return [
                each
                for each in self.unread()
                if all(word in each["Subject"] + text_of(each) for word in words)
            ]

        try:
            found = eventually(look, 30)[0]
        except AssertionError:
            raise AssertionError(f"No {words} in: " + "\n".join(map(text_of, self.unread()[-3:]))) from None
        self._read.add(found["Message-ID"])
        return found

    def answers(self, notice, words, *how, **options):
        reply = reply_to(notice, words, *how, **options)
        self.send(reply)
        return reply
