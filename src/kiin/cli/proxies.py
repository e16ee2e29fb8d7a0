"""The option that names the proxies whose word on a caller's address is believed."""

from ipaddress import IPv4Network, IPv6Network, ip_network

import click

Networks = tuple[IPv4Network | IPv6Network, ...]


def _networks(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> Networks:
    try:
        networks = tuple(ip_network(each) for text in given for each in text.replace(",", " ").split())
    except ValueError as error:
        raise click.BadParameter(f"{error}. Write it like 127.0.0.1 or 10.0.0.0/24") from None
    if any(network.prefixlen == 0 for network in networks):
        raise click.BadParameter("that would let anybody claim any address. Name the proxy's own")
    return networks


proxy_option = click.option(
    "--proxy",
    "proxies",
    multiple=True,
    envvar="KIIN_PROXY",
    show_envvar=True,
    callback=_networks,
    metavar="ADDRESS",
    help="The address or network of a proxy in front. Only its X-Forwarded headers are believed.",
)


def require_proxy_for_tls(url: str | None, proxies: Networks) -> None:
    if url and url.startswith("https:") and not proxies:
        raise click.UsageError(
            "An https address needs a proxy in front. Until it is named, all members would seem to come from "
            "its address and share one set of limits. Add --proxy 127.0.0.1, or set KIIN_PROXY, with the "
            "address that the proxy connects from."
        )
