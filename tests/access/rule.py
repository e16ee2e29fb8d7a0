"""One line of the table in `rules.py`."""

import re
from dataclasses import dataclass

SOCKET = "WS"


@dataclass(frozen=True)
class Rule:
    """`{name}` in the path or the input is what the function of that name in `objects` gives.

    Everybody outside `who` must be refused, and change nothing. Nobody in it may be refused for who they
    are, and the first of them must succeed: if it is not a GET, by changing the database.
    """

    method: str
    path: str
    who: frozenset
    form: dict | None = None
    json: dict | None = None
    # For each field, a file's name and text.
    files: dict | None = None
    # "GET" starts from the form as its page fills it in. "POST" sends it, and then confirms the preview.
    after: str | None = None
    # False if success leaves the database as it was.
    stores: bool = True
    # What the entitled are answered, where the club's state leaves them nothing to succeed in.
    entitled_get: int | None = None
    # What others are answered, where it is neither a 401, a 403 nor the way to the sign-in page.
    others_get: int | None = None
    # Of the entitled only these try, as it would be the end of the others' parts.
    tried_by: frozenset | None = None
    # It spoils the club for other rules.
    is_last: bool = False

    def __str__(self):
        return " ".join([self.method, self.path, *filter(None, [self.action])])

    @property
    def action(self):
        return (self.json or {}).get("type")

    @property
    def is_reading(self):
        return self.method == "GET" or (self.method == SOCKET and self.json is None)

    @property
    def is_api(self):
        return self.path.startswith("/api/")

    @property
    def sample_path(self):
        """One that the same route takes."""
        return re.sub(r"\{.*?\}", "1", self.path).partition("?")[0]


def get(path, who, **options):
    return [Rule("GET", path, who, **options)]


def post(path, who, form=None, **options):
    return [Rule("POST", path, who, form, **options)]


def page(path, who, form=None, *, others_get=None, **options):
    """A page, and the form that is posted back to it by the same people."""
    return get(path, who, others_get=others_get) + post(path, who, form, others_get=others_get, **options)


def put(path, who, **options):
    return [Rule("PUT", path, who, **options)]


def delete(path, who, **options):
    return [Rule("DELETE", path, who, **options)]


def socket(path, who):
    return [Rule(SOCKET, path, who)]


def action(kind, game, who, fields=None, **options):
    """By each of the three ways into a game."""
    ways = (
        ("POST", f"/api/games/{game}/actions"),
        (SOCKET, f"/api/games/{game}/live"),
        (SOCKET, f"/live/games/{game}"),
    )
    return [Rule(*way, who, json={"type": kind, **(fields or {})}, **options) for way in ways]
