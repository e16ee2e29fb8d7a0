"""Rulings and terms in the reader's language, for templates and views."""

from django import template
from django.urls import reverse
from django.utils.html import format_html, json_script
from django.utils.translation import get_language, gettext

from kiin.catalogue import GAMES, game_kind
from kiin.presentation import wording
from kiin.presentation.language import Language, language_of, translate
from kiin.presentation.shogi_view import diagram
from kiin.presentation.wording import families
from kiin.presentation.wording import terms as names
from kiin.presentation.wording.chushogi.pieces import piece_guides
from kiin.referee.terms import Terms
from kiin.rulings import Clause, Ruling
from kiin.services import clock, games
from kiin.services.editions import in_force
from kiin.storage.models import Member

register = template.Library()
register.filter("rating_sum", wording.rating_sum)
register.filter("diagram", diagram)
register.filter("number", names.number)


def language() -> Language:
    return language_of(get_language() or "")


@register.filter
def sentence(ruling: Ruling) -> str:
    return wording.sentence(ruling, language())


@register.filter
def explained(ruling: Ruling) -> str:
    # Its `problem` is a library's English, which helps only a programmer.
    shown = Ruling("form_unreadable") if ruling.code == "invalid_request" else ruling
    return wording.explained(shown, language())


@register.filter
def cited(ruling: Ruling) -> str:
    """A link to the ruling's clause."""
    return _clause_link(ruling.clause, wording.citation(ruling, language())) if ruling.clause else ""


@register.filter
def cited_briefly(ruling: Ruling) -> str:
    """The same for a page that cites one book many times. The readings are found beside the clause."""
    clause = ruling.clause
    return _clause_link(clause, wording.clause_title(clause, language())) if clause else ""


def _clause_link(clause: Clause, text: str) -> str:
    page = reverse("rules", args=[clause.book])
    return format_html('<a class="clause" href="{}#{}">{}</a>', page, clause.name, text)


@register.filter
def rank_name(rank: str) -> str:
    return names.rank_name(rank, language())


@register.filter
def rank_at(rating: int | None) -> str:
    return gettext("No rank yet") if rating is None else rank_name(in_force.go_scale().rank_of(rating))


@register.filter
def side_name(side: str) -> str:
    return names.side_name(side, language())


@register.filter
def signed(points: int) -> str:
    return f"+{points}" if points > 0 else names.number(points) if points else "±0"


@register.filter
def kind_and_board(terms: Terms) -> str:
    return families.family_of(terms).kind(terms, language())


@register.filter
def handicap(terms: Terms) -> str:
    return families.family_of(terms).handicap(terms, language())


@register.filter
def seat(terms: Terms, side: str) -> str:
    """A side as this game's players call it."""
    return families.family_of(terms).side(terms, side, language())


@register.filter
def side_mark(terms: Terms, side: str) -> str:
    family = game_kind(terms.game).family
    return format_html('<i class="{} {}" role="img" aria-label="{}"></i>', family, side, seat(terms, side))


@register.filter
def draw_name(terms: Terms) -> str:
    return translate(names.DOMAIN, language(), families.family_of(terms).draw)


@register.simple_tag
def today() -> str:
    return clock.today().isoformat()


@register.simple_tag
def chushogi_guides() -> str:
    return json_script({kind: guide._asdict() for kind, guide in piece_guides(language()).items()}, "guides")


@register.filter
def game_name(game: str) -> str:
    return families.game_name(game, language())


@register.filter
def standing_in(member: Member, game: str) -> str:
    """The member's present rank in one game, with the rating if it has them."""
    return standing(member, game, member.go_rating)


@register.filter
def standings(member: Member) -> str:
    """Every rank that the member has, each with its game."""
    ranked = [game for game in GAMES if games.rank_in(game, member, member.go_rating)]
    return " · ".join(f"{game_name(game)} {standing_in(member, game)}" for game in ranked)


def standing(member: Member, game: str, go_rating: int | None) -> str:
    if game_kind(game).rank_field:
        return rank_name(games.rank_in(game, member, go_rating))
    return rank_at(go_rating) if go_rating is None else f"{rank_at(go_rating)} {go_rating}"


@register.filter
def time_allowed(terms: Terms) -> str:
    return names.clock_name(terms.clock, language())


@register.simple_tag(takes_context=True)
def page_link(context: template.RequestContext, parameter: str, number: int) -> str:
    """This page's address with one list turned to another page. The list's id is the parameter's name."""
    query = context.request.GET.copy()
    query[parameter] = str(number)
    return f"?{query.urlencode()}#{parameter}"
