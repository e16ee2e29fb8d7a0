"""Coming from an address of one's own, and reaching a limit without taking every step."""

import socket
from itertools import count

from kiin.services.limits import counts

_numbers = count(1)


def new_address():
    """From the range kept for documentation. It is only ever written in a header."""
    return f"2001:db8:{next(_numbers):x}::1"


def visitor_from(club, address, language="en"):
    """The shared club names 127.0.0.1 as its proxy."""
    visitor = club.visitor(language=language)
    visitor.http.headers["X-Forwarded-For"] = address
    return visitor


def use_up(club, rate, who, left=0):
    club.change(lambda: counts.add((rate, who), times=rate.most - left))


def wait_of(response):
    """The seconds that a 429 asks for."""
    assert response.status_code == 429
    return int(response.headers["Retry-After"])


def connected(port):
    return socket.create_connection(("127.0.0.1", port), timeout=30)


def status_from(connection):
    return int(connection.recv(65536).split()[1])
