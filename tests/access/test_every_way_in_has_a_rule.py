"""The ways in are read from the product itself, and compared with the table."""

import re
from typing import get_args

from django.urls import Resolver404, URLResolver, get_resolver, resolve

from kiin.api.calls import api
from kiin.live import app
from kiin.services.actions import Action
from kiin.services.editions.amending import KEEPERS
from kiin.services.importing.registry import KINDS
from kiin.storage.models import Role
from tests.access.personas import OFFICERS
from tests.access.rule import SOCKET
from tests.access.rules import BOOKS, RULES, SHEETS

BY_HTTP = [rule for rule in RULES if rule.method != SOCKET]
BY_SOCKET = [rule for rule in RULES if rule.method == SOCKET]


def routes_under(resolver, prefix=""):
    for each in resolver.url_patterns:
        route = prefix + str(each.pattern)
        yield from routes_under(each, route) if isinstance(each, URLResolver) else [route]


def route_of(rule):
    try:
        return resolve(rule.sample_path).route
    except Resolver404:
        return f"no route takes {rule}"


def socket_routes():
    """Each path, and each alternative of each pattern, that the sockets' application names."""
    for value in vars(app).values():
        if isinstance(value, re.Pattern):
            yield from value.pattern.split("|")
        elif isinstance(value, str) and value.startswith("/") and value not in (app.__file__, app.__cached__):
            yield value


def test_every_url_has_a_rule_and_every_rule_a_url():
    assert set(map(route_of, BY_HTTP)) == set(routes_under(get_resolver()))


def test_every_api_call_has_a_rule_and_every_rule_a_call():
    calls = {
        (method.upper(), resolve(re.sub(r"\{.*?\}", "1", path)).route)
        for path, methods in api.get_openapi_schema()["paths"].items()
        for method in methods
    }
    stated = {(rule.method, route_of(rule)) for rule in BY_HTTP if rule.is_api}
    assert stated == calls | {("GET", "api/"), ("GET", "api/openapi.json")}


def test_every_socket_has_a_rule_and_every_rule_a_socket():
    routes = list(socket_routes())
    opened = [rule.sample_path for rule in BY_SOCKET if rule.is_reading]
    taken = {next((each for each in routes if re.fullmatch(each, path)), path) for path in opened}
    assert taken == set(routes)


def test_every_action_has_a_rule_and_every_rule_an_action():
    shapes = get_args(get_args(Action)[0])
    kinds = {kind for shape in shapes for kind in get_args(shape.model_fields["type"].annotation)}
    assert {rule.action for rule in BY_SOCKET if rule.action} == kinds


def test_every_role_sheet_and_book_is_tried():
    assert (set(Role.values), set(KINDS), set(KEEPERS)) == (OFFICERS, set(SHEETS), set(BOOKS))
