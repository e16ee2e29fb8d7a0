"""`kiin serve`."""

import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from kiin.cli.data import data_option, refusals_as_errors
from kiin.cli.output import say, terminal_language
from kiin.cli.proxies import Networks, proxy_option, require_proxy_for_tls
from kiin.presentation import terminal
from kiin.site import checks
from kiin.site.club import database_url, prepare, writing
from kiin.site.workers import require_connections, supervise

_LOOPBACK = "127.0.0.1"


def _origin(context: click.Context, parameter: click.Parameter, url: str | None) -> str | None:
    if not url:
        return None
    with suppress(ValueError):
        address = urlsplit(url.lower())
        if address.scheme in ("http", "https") and address.hostname and address.path in ("", "/"):
            return f"{address.scheme}://{address.netloc}"
    raise click.BadParameter("write it like https://go.example.org, with no path")


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@click.option("--host", default=_LOOPBACK, show_default=True, help="The address to listen on.")
@click.option(
    "--url",
    envvar="KIIN_URL",
    show_envvar=True,
    callback=_origin,
    help="The address that members type, if not this one.",
)
@click.option(
    "--demo", is_flag=True, help="Serve a throwaway club of made-up members. --data is not touched."
)
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=1,
    envvar="KIIN_WORKERS",
    show_envvar=True,
    help="Processes. More than 1 needs PostgreSQL.",
)
@proxy_option
@data_option
def serve(
    port: int, host: str, url: str | None, demo: bool, workers: int, proxies: Networks, data: Path
) -> None:
    """Prepare the data folder, and serve the club until Ctrl+C.

    \b
    Examples:
      kiin serve --demo
      kiin serve --data my-club --port 8080
      kiin serve --url https://go.example.org --proxy 127.0.0.1
    """
    require_proxy_for_tls(url, proxies)
    if workers > 1 and (demo or not database_url()):
        raise click.UsageError(
            "SQLite cannot tell one process of another's moves at once, so --workers must be 1. "
            "For more, keep the club in PostgreSQL with KIIN_DATABASE_URL."
        )
    # uvicorn raises the signal again once it has stopped, which would skip the clean-up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(_listen(host, port))
        if demo:
            data = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kiin-demo-")))
        address = url or _own_address(host, listener)
        settings: dict[str, Any] = {"KIIN_DEMO": demo, "KIIN_ADDRESS": address, "KIIN_PROXIES": proxies}
        if url is None and host not in (_LOOPBACK, "localhost", "::1"):
            # On a local network, members come by whatever name or number the machine has.
            settings["ALLOWED_HOSTS"] = ["*"]
        with refusals_as_errors():
            prepare(data, url, to_serve=True, **settings)
            require_connections(workers)
            checks.warn(listener.getsockname()[0], terminal_language())
            _run(listener, address, data, workers, is_demo=demo)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen: {error.strerror}. Choose another --port or --host."
        ) from None


def _own_address(host: str, listener: socket.socket) -> str:
    shown = {"0.0.0.0": _LOOPBACK, "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    return f"http://{shown}:{listener.getsockname()[1]}"


def _run(listener: socket.socket, address: str, data: Path, workers: int, *, is_demo: bool) -> None:
    from django.urls import get_resolver, reverse

    from kiin.services import credentials, demo
    from kiin.site.server import make_server

    # Left to each worker's first call, loading the views would take a second off every running clock.
    get_resolver().resolve("/healthz")
    with writing():
        if is_demo:
            from kiin.services.demo.club import fill

            fill()
        secret = credentials.founding_link()

    def announce() -> None:
        say(terminal.SERVING, address=address)
        if is_demo:
            first, second = demo.GUESTS
            say(terminal.DEMO, first=first, second=second, password=demo.PASSWORD)
        else:
            say(terminal.DATA_FOLDER, folder=data.resolve())
            _announce_mail()
        if secret:
            say(terminal.FOUNDING, link=address + reverse("found", args=[secret]))

    def work(on_ready: Callable[[], None]) -> None:
        with writing(), suppress(KeyboardInterrupt):
            make_server(on_ready).run([listener])

    if workers == 1:
        work(announce)
    else:
        supervise(workers, listener, work, announce)


def _announce_mail() -> None:
    from django.conf import settings

    if settings.KIIN_MAIL is None:
        say(terminal.MAIL_UNSET, folder=settings.KIIN_UNSENT_MAIL)
