"""What counts as one address."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Network, ip_address

_ONE_SUBSCRIBER = 64


@lru_cache(maxsize=4096)
def counted_as(host: str) -> str:
    """An IPv6 subscriber has a whole /64. Whatever a proxy sends that is no address counts as one."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or IPv6Network((int(address), _ONE_SUBSCRIBER), strict=False))
