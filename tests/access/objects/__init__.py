"""The real things behind the rules' paths. `{name}` in a rule calls the function `name` in these modules.

One under `@cache` lasts for the whole walk. Any other is made afresh for each entitled persona, and may
take the scene, to learn who that is or to share another of its objects.
"""

import inspect
import re
from string import Formatter

from tests.access.objects import conduct, games, league, library, mail, people, ranks, ratings
from tests.access.personas import ANYONE

_MAKERS = {
    name: maker
    for module in (conduct, games, league, library, mail, people, ranks, ratings)
    for name, maker in vars(module).items()
    if getattr(maker, "__module__", None) == module.__name__
}


def furnish():
    """What must be there before the server starts."""
    people.enrol_personas()
    league.run_terms()


class Scene(dict):
    def __init__(self, persona, visitors):
        self.persona, self.visitors = persona, visitors

    def __missing__(self, name):
        if name == "me" or name in ANYONE:
            return people.persona(self.persona if name == "me" else name)
        maker = _MAKERS[name]
        self[name] = maker(self) if inspect.signature(maker).parameters else maker()
        return self[name]

    def filled(self, value):
        """A string that is only a name gives the object itself, which may be a list."""
        if isinstance(value, dict):
            return {key: self.filled(each) for key, each in value.items()}
        if isinstance(value, tuple):
            return tuple(map(self.filled, value))
        if not isinstance(value, str):
            return value
        if re.fullmatch(r"\{[\w.]+\}", value):
            return Formatter().get_field(value[1:-1], (), self)[0]
        return value.format_map(self)
