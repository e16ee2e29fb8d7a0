"""What every member reads: a term's tables, its progress, and the hall of fame."""

from itertools import groupby

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse

from kiin.rulebooks.postal_league.honours import LIFETIME, MEIJIN
from kiin.services import members
from kiin.services.league import accounts, decisions, entries, honours, pasts, progress, tables, terms
from kiin.storage.models import Member, Term
from kiin.web.league.views.common import classes_shown, page
from kiin.web.ledger.forms import past_day_asked
from kiin.web.views.common import page_of, viewer


@login_required
def home(request: HttpRequest) -> HttpResponse:
    shown = terms.in_play() or terms.listed().first()
    return term(request, shown.number) if shown else page(request, "empty")


@login_required
def term(request: HttpRequest, number: int) -> HttpResponse:
    member, shown, coming = viewer(request), terms.find(number), terms.taking_entries()
    day = past_day_asked(request.GET)
    is_too_early = day and shown.closed_on and day < shown.closed_on
    seat = terms.seat_of(member, shown)
    classes = classes_shown(request, terms.class_count(shown), seat)
    return page(
        request,
        "term",
        term=shown,
        club=members.club(),
        seat=seat,
        entering=_entering(member, coming) if coming else None,
        owed=accounts.owed_by(member, shown) if seat else 0,
        classes=classes,
        divisions=tables.divisions(shown, list(classes), until=day),
        as_of=day,
        annulled=[] if day else honours.annulled(shown),
        honours=[] if is_too_early else honours.in_classes(shown, list(classes)),
        page=page_of(request, decisions.seen_by(member, shown), 10),
        others=terms.listed().exclude(number=number),
    )


@login_required
def progress_report(request: HttpRequest, number: int) -> HttpResponse:
    shown = terms.find(number)
    classes = classes_shown(request, terms.class_count(shown), terms.seat_of(viewer(request), shown))
    fixtures = terms.fixtures_in(shown, list(classes)).order_by("-leg", "black__class_number", "game")
    games = progress.progress(shown, fixtures)
    groups = groupby(games, lambda game: (game.fixture.leg, game.fixture.black.class_number))
    return page(
        request,
        "progress",
        term=shown,
        classes=classes,
        groups=[(*key, list(each)) for key, each in groups],
    )


@login_required
def fame(request: HttpRequest) -> HttpResponse:
    every = honours.listed()
    return page(
        request,
        "fame",
        lifetime=every.filter(code=LIFETIME),
        meijin=every.filter(code=MEIJIN),
        honours=page_of(request, every.exclude(code=LIFETIME).exclude(entrance=None), 30),
    )


def _entering(member: Member, coming: Term) -> dict[str, object]:
    return {
        "term": coming,
        "entrance": entries.entry_of(member, coming),
        "eligibility": pasts.eligibility_of(member, coming),
    }
