"""A real SMTP server and a real Dovecot on loopback, both with TLS and a password."""

import getpass
import grp
import os
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.ports import free_port
from tests.support.server import eventually

CLUB = "league@example.org"
PASSWORD = "made-up/secret"
_QUOTED = "league%40example.org:made-up%2Fsecret"

_DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
listen = 127.0.0.1
protocols = imap
ssl = required
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
mail_location = maildir:{folder}/home/Maildir
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
auth_failure_delay = 0
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/home
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class MailServers(ExitStack):
    """Mail to the club lands in Dovecot. Mail to anybody else is kept in `delivered`."""

    def __init__(self):
        super().__init__()
        self.delivered, self.refusals, self.takes_plus, self.now = [], {}, True, time.time
        self.answer_to_data, self._numbers = "250 OK", count()
        # Dovecot will not read mail as root, so the folder must be one that another user can enter.
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="kiin-mail-")))
        self.folder.chmod(0o755)
        authority = trustme.CA()
        authority.cert_pem.write_to_path(self.folder / "authority.pem")
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
            self.folder / "server.pem"
        )
        self.smtp_port, self.imap_port, self.imaps_port = free_port(), free_port(), free_port()
        self._smtp = self._dovecot = None
        self.callback(self.stop_smtp)
        self.callback(self.stop_imap)
        self._prepare_dovecot()
        self.start_imap()
        self.start_smtp()

    @property
    def settings(self):
        return {
            "KIIN_MAIL_URL": f"smtp://{_QUOTED}@127.0.0.1:{self.smtp_port}",
            "KIIN_MAILBOX_URL": f"imaps://{_QUOTED}@127.0.0.1:{self.imaps_port}",
            "SSL_CERT_FILE": str(self.folder / "authority.pem"),
        }

    def start_smtp(self):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.folder / "server.pem")
        self._smtp = Controller(
            self,
            "127.0.0.1",
            self.smtp_port,
            server_hostname="example.org",
            tls_context=context,
            authenticator=self._log_in,
        )
        self._smtp.start()

    def stop_smtp(self):
        if self._smtp:
            self._smtp.stop()
            self._smtp = None

    def _prepare_dovecot(self):
        self._program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
        if self._program is None:
            (pytest.fail if os.environ.get("KIIN_NEEDS_DOVECOT") else pytest.skip)("Dovecot is not installed")
        self._owner = (
            ("nobody", "nogroup")
            if os.getuid() == 0
            else (getpass.getuser(), grp.getgrgid(os.getgid()).gr_name)
        )
        self.maildir = self.folder / "home" / "Maildir"
        for each in (
            self.maildir.parent,
            self.maildir,
            *(self.maildir / name for name in ("new", "cur", "tmp")),
        ):
            each.mkdir()
            shutil.chown(each, *self._owner)
        user, group = self._owner
        ports = {"starttls_port": self.imap_port, "tls_port": self.imaps_port}
        text = _DOVECOT.format(folder=self.folder, user=user, group=group, password=PASSWORD, **ports)
        (self.folder / "dovecot.conf").write_text(text, encoding="utf-8")

    def start_imap(self):
        self._dovecot = subprocess.Popen(
            [self._program, "-F", "-c", self.folder / "dovecot.conf"], start_new_session=True
        )
        eventually(lambda: _answers(self.imaps_port))

    def stop_imap(self):
        if self._dovecot:
            os.killpg(self._dovecot.pid, 9)
            self._dovecot.wait()
            (self.folder / "run" / "master.pid").unlink(missing_ok=True)
            self._dovecot = None

    def unread(self):
        files = [*(self.maildir / "new").iterdir(), *(self.maildir / "cur").iterdir()]
        return [each for each in files if "S" not in each.name.partition(":2,")[2]]

    def _log_in(self, server, session, envelope, mechanism, given):
        return AuthResult(
            success=(given.login, given.password) == (CLUB.encode(), PASSWORD.encode()), handled=False
        )

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        is_ours = address == CLUB or (self.takes_plus and address.startswith("league+"))
        if address in self.refusals or not (is_ours or address.startswith(("player", "new"))):
            return self.refusals.get(address, "550 5.1.1 No such user")
        if not is_ours and not session.authenticated:
            return "554 5.7.1 Relay denied"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        for address in envelope.rcpt_tos:
            if address.startswith("league"):
                self._file(envelope.content)
            else:
                self.delivered.append(envelope.content)
        return self.answer_to_data

    def _file(self, data):
        """In a Maildir, a file's time is when the message arrived."""
        written = self.maildir / "tmp" / f"{int(time.time())}.M{next(self._numbers):06}.kiin"
        written.write_bytes(data)
        shutil.chown(written, *self._owner)
        os.utime(written, (self.now(), self.now()))
        written.rename(self.maildir / "new" / written.name)
