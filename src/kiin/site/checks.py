"""What `kiin serve` looks at as it starts. It refuses what cannot work, and warns of what may be meant."""

import getpass
import logging
import os
import sqlite3
import sys
from collections.abc import Iterator, Mapping
from datetime import timedelta
from difflib import get_close_matches
from ipaddress import ip_address
from itertools import chain
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone

from kiin.mail.servers import Server
from kiin.presentation.language import Language
from kiin.presentation.wording import sentence
from kiin.rulings import Ruling, refusal
from kiin.site.variables import KNOWN

_OLDEST_SQLITE = (3, 31, 0)  # Django's own limit
_WANTED_FILES = 1 << 20
_FEWEST_FILES = 4096
_CLOCK_SLACK = timedelta(hours=1)
_OWN_FILES = ("club.sqlite3*", "secret.key", "*.lock")
_FOR_TESTS = ("KIIN_TEST_", "KIIN_NEEDS_")

logger = logging.getLogger(__name__)


def require_sqlite(found: tuple[int, ...] = sqlite3.sqlite_version_info) -> None:
    if found < _OLDEST_SQLITE:
        raise refusal("old_sqlite", found=_dotted(found), least=_dotted(_OLDEST_SQLITE))


def require_writable(folder: Path) -> None:
    """One command run as root can leave a file there that the server may not change."""
    folder = folder.absolute()
    nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    for path in chain([nearest], *map(folder.glob, _OWN_FILES)):
        if not os.access(path, os.R_OK | os.W_OK) and os.access(path, os.F_OK):
            raise refusal("unwritable", path=str(path), folder=str(folder), user=getpass.getuser())


def warn(listening_on: str, language: Language) -> None:
    """Once the club is open."""
    for doubt in _doubts(listening_on):
        logger.warning("%s", sentence(doubt, language))


def _doubts(listening_on: str) -> Iterator[Ruling]:
    yield from of_variables(os.environ)
    yield from of_address(listening_on, settings.KIIN_URL, os.environ)
    yield from of_mail()
    yield from of_open_files()
    yield from of_disk()
    yield from of_clock()


def of_variables(environment: Mapping[str, str]) -> Iterator[Ruling]:
    for name in sorted(environment):
        if name.upper().startswith("KIIN_") and name not in KNOWN and not name.startswith(_FOR_TESTS):
            [nearest] = get_close_matches(name.upper(), KNOWN, n=1, cutoff=0)
            yield Ruling("unknown_variable", facts={"name": name, "known": nearest})


def of_address(listening_on: str, url: str | None, environment: Mapping[str, str]) -> Iterator[Ruling]:
    is_exposed, is_secure = not _is_loopback(listening_on), (url or "").startswith("https:")
    is_public = is_exposed or _has_public_host(url)
    if is_public and not is_secure:
        yield Ruling("no_tls")
    if is_exposed and is_secure and ip_address(listening_on).is_unspecified:
        yield Ruling("way_round_the_proxy", facts={"host": listening_on})
    if is_public and environment.get("KIIN_RATE_LIMITS") == "off":
        yield Ruling("limits_are_off")
    if is_public and sys.platform != "win32" and os.geteuid() == 0:
        yield Ruling("serving_as_root")


def of_mail() -> Iterator[Ruling]:
    if isinstance(settings.KIIN_MAIL, Server) and not _has_public_host(settings.KIIN_URL):
        yield Ruling("mail_without_url", facts={"address": settings.KIIN_ADDRESS})
    if settings.KIIN_MAILBOX and settings.KIIN_MAIL is None:
        yield Ruling("mailbox_without_mail")


def of_open_files() -> Iterator[Ruling]:
    """Raises the limit as far as it may go, as each socket is an open file."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = max(soft, min(hard, _WANTED_FILES))
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
        if most < _FEWEST_FILES:
            yield Ruling("few_open_files", facts={"most": most})


def of_disk() -> Iterator[Ruling]:
    from kiin.services.health import disk, troubles

    if short := disk.shortage():
        yield troubles.ruling(short)


def of_clock() -> Iterator[Ruling]:
    from kiin.services import clock
    from kiin.services.health import backups
    from kiin.storage.models import Game, Member

    marks = (
        Game.objects.order_by("-id").values_list("started_at", flat=True).first(),
        Member.objects.order_by("-id").values_list("joined_at", flat=True).first(),
    )
    latest = max([clock.as_datetime(backups.last_made_at() or 0), *filter(None, marks)])
    now = clock.as_datetime(clock.wall())
    if now < latest - _CLOCK_SLACK:
        shown = [f"{timezone.localtime(each):%Y-%m-%d %H:%M}" for each in (now, latest)]
        yield Ruling("clock_is_behind", facts={"now": shown[0], "latest": shown[1]})


def _has_public_host(url: str | None) -> bool:
    return url is not None and not _is_loopback(urlsplit(url).hostname or "")


def _is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
