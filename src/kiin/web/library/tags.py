"""Records in templates."""

from collections.abc import Iterable
from datetime import date

from django import template
from django.utils.formats import date_format

from kiin.catalogue import game_kind
from kiin.presentation.record_sheet import word_result
from kiin.services.library import attaching
from kiin.services.ratings.history import Line
from kiin.storage.models import Record
from kiin.web.tags import language, sentence

register = template.Library()
register.simple_tag(attaching.of_game, name="attached_record")


@register.simple_tag
def attached_results(changes: Iterable[Line]) -> dict[int, int]:
    return attaching.of_results([change.result.number for change in changes if change.result])


@register.filter
def record_family(record: Record) -> str:
    return game_kind(record.game).family


@register.filter
def record_result(record: Record) -> str:
    outcome = record.source and record.source.outcome
    return sentence(outcome.ruling) if outcome else word_result(record.result, language())


@register.filter
def record_date(record: Record) -> str:
    """A date that has no day is shown as it is stored."""
    return date_format(date.fromisoformat(record.date)) if record.date.count("-") == 2 else record.date
