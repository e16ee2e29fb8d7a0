"""`kiin serve`."""

import signal
import socket
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import click

from kiin.cli.data import club_in, data_option
from kiin.cli.output import say
from kiin.cli.proxies import Networks, proxy_option, require_proxy_for_tls
from kiin.presentation import terminal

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
    "--url", envvar="KIIN_URL", callback=_origin, help="The address that members type, if not this one."
)
@click.option(
    "--demo", is_flag=True, help="Serve a throwaway club of made-up members. --data is not touched."
)
@click.option("--workers", type=click.IntRange(1), default=1, help="Processes. SQLite allows only 1.")
@proxy_option
@data_option
def serve(
    port: int, host: str, url: str | None, demo: bool, workers: int, proxies: Networks, data: Path
) -> None:
    """Prepare the data folder, and serve the club until Ctrl+C."""
    require_proxy_for_tls(url, proxies)
    if workers > 1:
        raise click.UsageError("A club on SQLite is served by one process, so --workers must be 1.")
    # uvicorn raises the signal again once it has stopped, which would skip the clean-up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(_listen(host, port))
        if demo:
            data = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kiin-demo-")))
        address = url or _own_address(host, listener)
        settings: dict[str, object] = {"KIIN_DEMO": demo, "KIIN_ADDRESS": address, "KIIN_PROXIES": proxies}
        if url is None and host not in (_LOOPBACK, "localhost", "::1"):
            # On a local network, members come by whatever name or number the machine has.
            settings["ALLOWED_HOSTS"] = ["*"]
        stack.enter_context(club_in(data, url, to_serve=True, **settings))
        _run(listener, address, data, is_demo=demo)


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


def _run(listener: socket.socket, address: str, data: Path, *, is_demo: bool) -> None:
    from django.urls import reverse

    from kiin.services import credentials, demo
    from kiin.site.server import make_server

    if is_demo:
        demo.fill()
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

    make_server(announce).run([listener])


def _announce_mail() -> None:
    from django.conf import settings

    if settings.KIIN_MAIL is None:
        say(terminal.MAIL_UNSET, folder=settings.KIIN_UNSENT_MAIL)
