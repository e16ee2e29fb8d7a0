"""What the pages with a board put in their templates."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join, json_script

from kiin.presentation import board_words as spoken
from kiin.presentation.wording.terms import seat_name
from kiin.records.tree import Details
from kiin.web.tags import language

register = template.Library()

_STATIC = Path(__file__).parent / "static"
_IMPORT = re.compile(r'^import .*"(\..+)";$', re.MULTILINE)


@register.simple_tag
@cache
def module(path: str) -> str:
    """A script, with all that it imports named at once. A browser would find them a level at a time."""
    paths = [path]
    for importer in paths:
        for relative in _IMPORT.findall((_STATIC / importer).read_text(encoding="utf-8")):
            imported = posixpath.normpath(posixpath.join(importer, "..", relative))
            if imported not in paths:
                paths.append(imported)
    links = format_html_join(
        "", '<link rel="modulepreload" href="{}">', ([static(each)] for each in paths[1:])
    )
    return format_html('<script type="module" src="{}"></script>{}', static(path), links)


@register.simple_tag
def board_words() -> str:
    return json_script(spoken.board_words(language()), "words")


@register.filter
def seat_in(details: Details, side: str) -> str:
    """A side as the players of a recorded game of shogi or chu shogi call it."""
    return seat_name(side, language(), has_handicap=bool(details.handicap))
