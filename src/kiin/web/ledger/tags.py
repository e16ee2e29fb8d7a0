"""Changes, phrases and handicaps in the reader's language."""

from collections.abc import Iterable

from django import template

from kiin.presentation.changes import Change, worded
from kiin.presentation.language import translate
from kiin.presentation.wording.terms import DOMAIN, handicap_name
from kiin.web.tags import language

register = template.Library()


@register.filter
def by_member(changes: Iterable[Change]) -> list[tuple[str, list[list[str]]]]:
    """Each member once, with what changes for them."""
    grouped: dict[str, list[list[str]]] = {}
    for change in changes:
        name, *line = worded(change, language())
        grouped.setdefault(name, []).append(line)
    return list(grouped.items())


@register.filter
def in_words(phrase: str) -> str:
    return translate(DOMAIN, language(), phrase)


@register.simple_tag
def go_handicap(stones: int, komi: float) -> str:
    return handicap_name(stones, int(komi) if komi % 1 == 0 else komi, language())
