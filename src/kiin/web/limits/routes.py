"""Which pages are counted against which rates, and which of them keep a thread busy for long."""

from typing import Literal, NamedTuple
from urllib.parse import parse_qs

from kiin.services.limits import table
from kiin.services.limits.table import Rate

Work = Literal["hashing", "drawing", "packing"]


class Route(NamedTuple):
    """`by_member` counts a stranger by address. `work` is the kind of slow work that it does."""

    by_address: tuple[Rate, ...] = ()
    by_member: tuple[Rate, ...] = ()
    work: Work | None = None


def _hashing(*by_address: Rate, by_member: tuple[Rate, ...] = ()) -> Route:
    return Route((table.PASSWORD_FORMS, *by_address), by_member, "hashing")


_LINK = Route((table.LINKS,))
_ACCOUNT_CHANGE = _hashing(by_member=(table.ACCOUNT_CHANGES,))
_UPLOAD = Route(by_member=(table.UPLOADS,))
_PRINT = Route(by_member=(table.PRINTS,), work="drawing")
_EXPORT = Route(by_member=(table.EXPORTS,), work="drawing")
_ARCHIVE = Route(by_member=(table.ARCHIVES,), work="packing")

# These answer any method alike.
OPENED = {
    "found": _LINK,
    "set-password": _LINK,
    "mail:confirm": _LINK,
    "league:certificate": _PRINT,
    "league:roster-pdf": _PRINT,
    "league:tables-pdf": _PRINT,
    "library:png": _PRINT,
    "library:sheet": _PRINT,
    "ranks:diploma": _PRINT,
    "league:sheet": _EXPORT,
    "ledger:export": _EXPORT,
    "ranks:sheet": _EXPORT,
    "people:data": _ARCHIVE,
    "people:games": _ARCHIVE,
}
POSTED = {
    "sign-in": _hashing(),
    "sign-up": _hashing(table.SIGN_UPS),
    "people:claim": _hashing(table.CLAIMS),
    "found": _hashing(table.LINKS),
    "set-password": _hashing(table.LINKS),
    "change-password": _ACCOUNT_CHANGE,
    "mail:address": _ACCOUNT_CHANGE,
    "second-factor:settings": _ACCOUNT_CHANGE,
    "second-factor:set-up": _ACCOUNT_CHANGE,
    "mail:forgotten": Route((table.RESETS,)),
    "tokens": Route(by_member=(table.NEW_TOKENS,)),
    "league:order": _UPLOAD,
    "ledger:upload": _UPLOAD,
    "ranks:board": _UPLOAD,
    "ranks:outcome": _UPLOAD,
    "ranks:single": _UPLOAD,
}
# These are pages, unless a `format` is asked for.
EXPORTED = {"ranking", "people:audit"}
_UNCOUNTED = Route()


def route_of(method: str | None, view_name: str, query: str) -> Route:
    if view_name in EXPORTED and "format" in parse_qs(query):
        return _EXPORT
    return (POSTED.get(view_name) if method == "POST" else None) or OPENED.get(view_name, _UNCOUNTED)
