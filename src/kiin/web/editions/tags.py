"""What any page may ask about the club's own rules."""

from django import template

from kiin.catalogue import ALL_BOOKS, GAMES
from kiin.catalogue.editions import RANK_EDITIONS
from kiin.presentation.language import translate
from kiin.presentation.wording import BOOKS
from kiin.presentation.wording.terms import DOMAIN
from kiin.services.editions import in_force, offering
from kiin.storage.own_rules import profile
from kiin.web.tags import game_name, language

register = template.Library()
register.filter("is_used", offering.uses)
register.simple_tag(in_force.league, name="league_edition")
register.simple_tag(lambda number: RANK_EDITIONS.numbered(number), name="rank_edition")


@register.simple_tag
def club_name() -> str:
    return profile().name


@register.simple_tag
def first_book() -> str:
    return next(book for book in ALL_BOOKS if offering.uses(book))


@register.filter
def book_title(book: str, *, with_game: bool = False) -> str:
    title = translate(DOMAIN, language(), BOOKS[book].title)
    games = [game_name(game) for game, kind in GAMES.items() if with_game and book in kind.books]
    return " · ".join([*(game for game in games if game.lower() not in title.lower()), title])
