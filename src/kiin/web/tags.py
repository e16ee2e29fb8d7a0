"""Rulings and terms in the reader's language, for templates and views."""

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import get_language, gettext

from kiin.catalogue import GO_SCALE
from kiin.presentation import wording
from kiin.presentation.language import Language, language_of
from kiin.presentation.wording import terms as names
from kiin.referee.terms import Terms
from kiin.rulings import Ruling

register = template.Library()
register.filter("rating_sum", wording.rating_sum)
register.filter("number", names.number)


def language() -> Language:
    return language_of(get_language() or "")


@register.filter
def sentence(ruling: Ruling) -> str:
    return wording.sentence(ruling, language())


@register.filter
def explained(ruling: Ruling) -> str:
    return wording.explained(ruling, language())


@register.filter
def cited(ruling: Ruling) -> str:
    """A link to the ruling's clause."""
    if ruling.clause is None:
        return ""
    page = reverse("rules", args=[ruling.clause.book])
    citation = wording.citation(ruling, language())
    return format_html('<a class="clause" href="{}#{}">{}</a>', page, ruling.clause.name, citation)


@register.filter
def rank_name(rank: str) -> str:
    return names.rank_name(rank, language())


@register.filter
def rank_at(rating: int | None) -> str:
    return gettext("No rank yet") if rating is None else rank_name(GO_SCALE.rank_of(rating))


@register.filter
def side_name(side: str) -> str:
    return names.side_name(side, language())


@register.filter
def signed(points: int) -> str:
    return f"+{points}" if points > 0 else names.number(points) if points else "±0"


@register.filter
def kind_and_board(terms: Terms) -> str:
    kind = gettext("Rated game") if terms.rated else gettext("Free game")
    return names.listed([kind, board_name(int(terms.setup["size"]))], language())


def board_name(size: int) -> str:
    return gettext("{size}×{size}").format(size=size)


@register.filter
def handicap(terms: Terms) -> str:
    return names.handicap_name(int(terms.setup["stones"]), float(terms.setup["komi"]), language())


@register.filter
def time_allowed(terms: Terms) -> str:
    return names.clock_name(terms.clock, language())


@register.simple_tag(takes_context=True)
def page_link(context: template.RequestContext, parameter: str, number: int) -> str:
    """This page's address with one list turned to another page. The list's id is the parameter's name."""
    query = context.request.GET.copy()
    query[parameter] = str(number)
    return f"?{query.urlencode()}#{parameter}"
