"""Names for ranks' templates, and what a game's own page says about ranks."""

from typing import Any

from django import template
from django.utils.translation import gettext_lazy

from kiin.catalogue import counts_for_ranks
from kiin.presentation.record_faults import word_note
from kiin.presentation.wording.chushogi.names import handicap_name
from kiin.presentation.wording.ranks import names
from kiin.presentation.wording.terms import seat_name
from kiin.records.protocol import Fault
from kiin.rulebooks.chushogi_ranks import clauses, official, pairing
from kiin.rulebooks.chushogi_ranks.scale import EVEN_GAME
from kiin.rulebooks.chushogi_ranks.tally import Bout, People
from kiin.rulings import Ruling
from kiin.services.ranks import desk, history, results
from kiin.services.ranks.register import OFFICERS, prospects
from kiin.storage.models import Board, Game, Member, OfficialResult, Role
from kiin.web.tags import cited_briefly, language

register = template.Library()

SYSTEMS = {pairing.ROUND_ROBIN: gettext_lazy("Round robin"), pairing.KNOCK_OUT: gettext_lazy("Knock-out")}


@register.filter
def event_kind(kind: str) -> str:
    return names.kind_name(kind, language())


@register.filter
def event_system(system: str) -> str:
    return str(SYSTEMS[system])


@register.filter
def odds_name(handicap: str) -> str:
    return handicap_name(handicap, language())


@register.filter
def odds_seat(handicap: str, side: str) -> str:
    return seat_name(side, language(), has_handicap=handicap != EVEN_GAME)


@register.filter
def bout_result(bout: Bout, people: People) -> str:
    return names.bout_result(bout, people[bout.opponent].name, language())


@register.filter
def bout_terms(bout: Bout) -> str:
    return names.bout_terms(bout, language())


@register.filter
def record_fault(fault: Fault) -> str:
    return word_note(fault, language())


@register.simple_tag
def rank_article(name: str) -> str:
    """A link to the clause that has this name in `clauses`."""
    return cited_briefly(Ruling(name, getattr(clauses, name)))


@register.inclusion_tag("ranks/parts/news.html")
def rank_news(member: Member) -> dict[str, Any]:
    return {"has_work": bool(OFFICERS & member.roles) and not desk.desk(member).is_clear}


@register.inclusion_tag("ranks/parts/game_note.html")
def rank_game_note(game: Game) -> dict[str, Any]:
    """A game's place in its event and, until it ends, what a win would bring."""
    boards = Board.objects.select_related("event", "black", "white", "game")
    board = boards.filter(game=game).first() if game.terms.ends_at else None
    return {"board": board, "prospects": prospects(board) if board and not game.outcome else []}


@register.inclusion_tag("ranks/parts/game_result.html", takes_context=True)
def rank_game_result(context: template.RequestContext, game: Game) -> dict[str, Any]:
    """The promotions that a finished game brought, or why it does not count."""
    if not counts_for_ranks(game.terms.game):
        return {}
    if result := OfficialResult.objects.filter(game=game).first():
        awards = result.awards.filter(cause__corrections=None).select_related("member").order_by("id")
        return {"result": result, "awards": awards, "obstacle": official.obstacle(history.played(result))}
    reader = context["user"]
    may_recognise = Role.DIRECTOR in reader.roles and reader not in (game.black, game.white)
    return {
        "game": game,
        "obstacle": official.CASUAL_GAME if results.is_casual(game) else None,
        "may_recognise": may_recognise and results.is_recognisable(game),
        "csrf_token": context.get("csrf_token"),
    }
