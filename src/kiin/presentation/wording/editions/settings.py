"""A setting's name and value, in the reader's language."""

from calendar import month_name
from typing import Any

from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.wording.chushogi.names import handicap_name
from kiin.presentation.wording.editions.labels import CHOICES, FIELDS, PARTS
from kiin.presentation.wording.terms import DOMAIN, listed, number, rank_name
from kiin.rulebooks.chushogi_ranks.scale import SEVERITY
from kiin.rulebooks.settings import DayOfYear, OneOf, Setting, Whole, Wholes

_NUMBERED = {"last_days": phrase("Leg {number}"), "targets": phrase("Row {number} of opponents")}


def names(setting: Setting, language: Language) -> list[str]:
    """Its field's, and then those of its place in a table."""
    found = [translate(DOMAIN, language, FIELDS[setting.field])]
    for part in setting.names[1:]:
        if isinstance(part, int):
            found.append(translate(DOMAIN, language, _NUMBERED[setting.field]).format(number=part + 1))
        elif part in PARTS:
            found.append(translate(DOMAIN, language, PARTS[part]))
        elif part != "worths":
            found.append(_rank_or_handicap(part, language))
    return found


def value_name(setting: Setting, value: Any, language: Language) -> str:
    kind = setting.kind
    if value is None:
        return translate(DOMAIN, language, phrase("none"))
    if isinstance(kind, OneOf):
        choices = CHOICES.get(str(setting.path[-1]))
        return translate(DOMAIN, language, choices[value]) if choices else _rank_or_handicap(value, language)
    if isinstance(kind, DayOfYear):
        month, day = value
        return f"{month}月{day}日" if language == "ja" else f"{day} {month_name[month]}"
    if isinstance(kind, Wholes):
        return listed([number(each) for each in value], language)
    return number(value // kind.unit if isinstance(kind, Whole) else value)


def difference(before: Setting, after: Setting, language: Language) -> tuple[str, str, str]:
    """The setting's whole name, and its two values."""
    old, new = (value_name(each, each.value, language) for each in (before, after))
    return " › ".join(names(after, language)), old, new


def _rank_or_handicap(name: str, language: Language) -> str:
    return handicap_name(name, language) if name in SEVERITY else rank_name(name, language)
