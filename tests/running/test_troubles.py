"""What is stored of a failure, and which failures of the backup are noticed."""

import sys
from types import SimpleNamespace

import pytest
from django.test import override_settings

from kiin.files.children import Children
from kiin.rulings import Refused
from kiin.services import clock
from kiin.services.health import backups, troubles
from kiin.services.mail import deliveries, mailbox
from kiin.storage.models import Concern, Mailbox, Role, Trouble
from kiin.worker import backups as worker

DAY = 86_400_000
TOKEN, LINK = "kn" + "abc234" * 4, "aB3-_" * 8 + "xyz"
QUOTING = f"550 league+{TOKEN}@example.org /password/{LINK} sftp://club:hane@far.example.org"
BLOTTED = "550 league+〓@example.org /password/[hidden] sftp://club:[hidden]@far.example.org"


@pytest.fixture
def problems(club):
    stored = Trouble.objects.filter(concern=Concern.BACKUP)
    yield lambda: club.change(lambda: [each.problem for each in stored.all()])
    club.change(stored.delete)


def test_a_trouble_is_stored_without_tokens_links_or_passwords(club, problems):
    club.outside(troubles.failed, Concern.BACKUP, QUOTING)
    assert problems() == [BLOTTED]


@pytest.mark.parametrize("concern", list(Concern))
def test_the_notice_of_a_trouble_that_is_over_tells_of_it_in_the_past(club, concern):
    officer, host = club.visitor(club.member(roles=[Role.ADMINISTRATOR])), "made-up-host"
    now = clock.wall()
    lasting = Trouble(concern=concern, host=host, problem="9 MB", since=now - DAY, seen_at=now)
    club.change(lasting.save)
    club.outside(troubles.review)
    assert "runs the server" in officer.read("/notices")
    club.outside(troubles.worked, concern, host)
    told = officer.read("/notices")
    assert ("The warning ended on" in told, "runs the server" in told) == (True, False)
    assert (f"the machine named “{host}”" in told) == (concern == Concern.DISK)


def test_the_mailbox_s_problem_is_blotted_too_and_is_no_trouble_with_deliveries(club, monkeypatch):
    box, before = Mailbox(name="made up"), club.outside(deliveries.is_in_trouble)
    club.outside(lambda: mailbox.note(box, problem=QUOTING))
    club.change(Mailbox.objects.filter(name=box.name).delete)
    assert box.problem == BLOTTED
    monkeypatch.setattr(mailbox, "state", lambda: box)
    assert club.outside(deliveries.is_in_trouble) == before


def test_no_half_of_a_secret_is_left_where_the_backup_command_s_words_are_cut(club, problems, tmp_path):
    command = f"echo {LINK} {'. ' * 90} >&2; exit 1"
    with override_settings(KIIN_BACKUP_COMMAND=command), pytest.raises(OSError, match="exited with 1"):
        club.outside(backups.keep, lambda afresh: tmp_path)
    assert "exited with 1: [hidden] ." in problems()[0]


def test_a_killed_backup_is_a_failure_unless_the_server_stopped_it(monkeypatch, tmp_path):
    monkeypatch.setattr(worker, "engine", lambda: SimpleNamespace(copy_holds_the_gil=True))
    monkeypatch.setattr(worker, "_COPIER", [sys.executable, "-c", "import os; os.kill(os.getpid(), 9)"])
    with pytest.raises(OSError, match="killed by signal 9"):
        worker._make(copiers := Children(), tmp_path)
    copiers.stop()
    with pytest.raises(Refused):
        worker._make(copiers, tmp_path)


@pytest.mark.parametrize(("days", "count"), [(1.9, 0), (2.1, 1)])
def test_a_backup_over_two_days_old_is_a_trouble(club, problems, monkeypatch, days, count):
    monkeypatch.setattr(backups, "last_made_at", lambda: clock.wall() - days * DAY)
    club.outside(backups.warn_if_overdue)
    assert len(problems()) == count
