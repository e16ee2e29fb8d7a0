"""What every member reads: a term's tables, its progress, and the hall of fame."""

from itertools import groupby

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse

from kiin.rulebooks.postal_league.honours import LIFETIME, MEIJIN
from kiin.services import members
from kiin.services.league import accounts, decisions, entries, honours, pasts, progress, tables, terms
from kiin.storage.models import Member, Term
from kiin.web.league.views.common import page
from kiin.web.ledger.forms import asked_day
from kiin.web.views.common import page_of, viewer


@login_required
def home(request: HttpRequest) -> HttpResponse:
    shown = terms.in_play() or terms.listed().first()
    return term(request, shown.number) if shown else page(request, "empty")


@login_required
def term(request: HttpRequest, number: int) -> HttpResponse:
    member, shown, coming = viewer(request), terms.find(number), terms.taking_entries()
    day = asked_day(request.GET)
    is_too_early = day and shown.closed_on and day < shown.closed_on
    return page(
        request,
        "term",
        term=shown,
        club=members.club(),
        seat=terms.seat_of(member, shown),
        entering=_entering(member, coming) if coming else None,
        owed=next((debt.amount for debt in accounts.unpaid(shown) if debt.member == member), 0),
        divisions=tables.divisions(shown, until=day),
        as_of=day,
        annulled=[] if day else honours.annulled(shown),
        honours=[] if is_too_early else honours.listed().filter(term_number=number),
        page=page_of(request, decisions.seen_by(member, shown), 10),
        others=terms.listed().exclude(number=number),
    )


@login_required
def progress_report(request: HttpRequest, number: int) -> HttpResponse:
    shown = terms.find(number)
    games = progress.progress(shown, terms.fixtures(shown).order_by("-leg", "black__class_number", "game"))
    groups = groupby(games, lambda game: (game.fixture.leg, game.fixture.black.class_number))
    return page(
        request,
        "progress",
        term=shown,
        groups=[(*key, list(each)) for key, each in groups],
    )


@login_required
def fame(request: HttpRequest) -> HttpResponse:
    every = list(honours.listed())
    return page(
        request,
        "fame",
        lifetime=[each for each in every if each.code == LIFETIME],
        meijin=[each for each in every if each.code == MEIJIN],
        honours=[each for each in every if each.code != LIFETIME and each.entrance_id],
    )


def _entering(member: Member, coming: Term) -> dict[str, object]:
    return {
        "term": coming,
        "entrance": entries.entry_of(member, coming),
        "eligibility": pasts.eligibility_of(member, coming),
    }
