"""Every page, API call and socket.

They come from the table of tests/access, which a test keeps equal to what the URL resolver knows.
"""

import random
import re
from functools import cache, partial

from benchmarks.speed import seasons
from benchmarks.speed.copying import random_game
from benchmarks.speed.meter import Feature, NotAnswered, meter
from benchmarks.speed.visiting import DirectVisitors
from kiin.referee.terms import Proposal
from kiin.services import play
from kiin.services.actions import Simple
from kiin.services.league import papers
from tests.access.objects import Scene
from tests.access.objects.games import started
from tests.access.objects.people import persona
from tests.access.personas import ADMINISTRATOR, PLAYER, in_order
from tests.access.rule import SOCKET, action, get
from tests.access.rules import RULES
from tests.access.walk import prepared

# The same addresses, asked for more.
_HARDER = [
    *(
        get(path, PLAYER)
        for path in (
            "/?online=20&open=10&to-watch=50",
            "/ranking?page=999",
            "/ranking?day=2020-06-01",
            "/members/{player.id}?history=30&games=5",
            "/go-results?q={player.name}",
            "/go-results?q=山",
            "/go-results?day=2020-06-01",
            "/go-results?page=50",
            "/games/{long_game}",
            "/games/{long_game}/frames",
            "/games/{long_game}/record",
            "/games/{rated_game}/result",
            "/api/games/{long_game}",
            "/library?player={player.name}",
            "/library?player={player.name}&result=won",
            "/library?event=架空杯07",
            "/library?since=2020-01-01&until=2021-01-01",
            "/library?record={card}&node=0",
            "/library?record={card}&node=1",
        )
    ),
    get("/office?q=山", ADMINISTRATOR),
    get("/people/audit?officer=secretary", ADMINISTRATOR),
    action("resign", "{rated_playing}", PLAYER),
]
# Imports, exports, and whatever works every rating or rank out again.
_WHOLE = re.compile(
    r"GET .*(/export\.|/sheets/\w+\.|\.zip|format=|/(roster|tables)\.pdf)"
    r"|GET /(rank(ing|s)\?day|api/league/terms/)"
    r"|POST /sheets/"
    r"|POST /(go-results|people/.*/merge)"
    r"|POST /ranks.*(/declared|/standing/|/winner|/past|/correct|/void)"
)
_FORM_FAULT = re.compile(r'class="[^"]*error')


class _Scene(Scene):
    def __init__(self, persona, visitors, stock):
        super().__init__(persona, visitors)
        self._stock = stock

    def __missing__(self, name):
        if laid_in := self._stock.get(name):
            self[name] = laid_in.pop() if len(laid_in) > 1 else laid_in[0]
        elif name in _MAKERS:
            self[name] = _MAKERS[name]()
        else:
            return super().__missing__(name)
        return self[name]


_RATED = Proposal("go", True, "jikkuri")
_MAKERS = {
    "long_game": cache(lambda: random_game("go", 300, random.Random(0))),
    "rated_game": cache(lambda: play.act(persona("opponent"), started(_RATED), Simple(type="resign")).id),
    "rated_playing": lambda: started(_RATED),
}


def features(stock):
    """Reading comes first, while the club is as it was built."""
    visitors = DirectVisitors()
    rules = [
        rule for rule in RULES + [each for line in _HARDER + seasons.HARDER for each in line] if rule.who
    ]
    for rule in sorted(rules, key=lambda rule: (not rule.is_reading, rule.is_last)):
        interface = "socket" if rule.method == SOCKET else "API" if rule.is_api else "page"
        yield Feature(
            interface,
            str(rule),
            partial(_try, rule, visitors, stock),
            bool(_WHOLE.match(str(rule))),
            not rule.is_last,
        )


def _try(rule, visitors, stock):
    entitled = rule.tried_by or rule.who
    who = "player" if "player" in entitled and rule.is_reading else in_order(entitled)[0]
    path, bodies = prepared(rule, _Scene(who, visitors, stock))
    # Or only the club that is quick enough for a second try would be timed on a kept copy.
    papers._last_roster.clear()
    costs = {"preview": meter.last} if rule.after == "POST" else {}
    answer = visitors.send(who, rule.method, path, **bodies[-1])
    has_failed = answer.status >= 400 or (
        rule.stores and not rule.is_reading and _FORM_FAULT.search(answer.text)
    )
    if answer.is_refusal or (has_failed and not rule.entitled_get):
        raise NotAnswered(f"{rule} was answered {answer.status}")
    return costs | {"": meter.last}
