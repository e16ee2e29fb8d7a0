"""Putting two members at a board."""

from msgspec import to_builtins

from kiin.referee.events import Started
from kiin.referee.match import Entry, Match
from kiin.referee.terms import Terms
from kiin.services import clock, ratings
from kiin.services.mail import outbox
from kiin.services.store import log
from kiin.storage.models import Game, Member, Topic


def start(terms: Terms, black: Member, white: Member, *, by_nigiri: bool = False) -> Match:
    """Part of a unit."""
    game = Game.objects.create(
        black=black,
        white=white,
        black_rating=black.go_rating,
        white_rating=white.go_rating,
        ledger_place=ratings.present_place(black.id, white.id) if terms.rated else None,
        terms_data=to_builtins(terms),
        is_rated=terms.rated,
        is_timed=terms.clock is not None,
        by_nigiri=by_nigiri,
        started_at=clock.as_datetime(clock.wall()),
    )
    started = Started(clock.now() if terms.clock else clock.wall())
    match = log.current(game.id).after(started)
    log.append([Entry(started, match)])
    if terms.clock is None:
        outbox.about_game(match, match.state.position.turn, Topic.TURNS)
    return match
