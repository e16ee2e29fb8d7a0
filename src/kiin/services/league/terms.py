"""Finding terms, their players and their games."""

from collections.abc import Collection

from django.db.models import Max, Q, QuerySet

from kiin.rulebooks.postal_league import clauses
from kiin.rulings import Refused, Ruling, refusal
from kiin.storage.models import Entrance, Fixture, Member, Term

_SHOWN_WITH = ("game", "black", "white")


def listed() -> QuerySet[Term]:
    """Newest first."""
    return Term.objects.order_by("-number")


def find(number: int) -> Term:
    if term := listed().filter(number=number).first():
        return term
    raise refusal("no_such_term")


def before(term: Term) -> Term | None:
    """None after a gap in the terms that were imported."""
    return listed().filter(number=term.number - 1).first()


def taking_entries() -> Term | None:
    return listed().filter(issued_on=None).first()


def in_play() -> Term | None:
    """From the issue of its roster until its results are confirmed. There is at most one."""
    return listed().filter(issued_on__isnull=False, closed_on=None).first()


def require_entries_open(term: Term) -> Term:
    if term.issued_on:
        raise Refused(Ruling("entries_closed", clauses.ROSTER_FIXED, {"term": term.number}))
    return term


def require_in_play(term: Term) -> Term:
    if term.closed_on:
        raise refusal("term_closed", term=term.number)
    if not term.issued_on:
        raise refusal("term_not_in_play", term=term.number)
    return term


def players(term: Term) -> QuerySet[Entrance]:
    """Those on the issued roster, in its order."""
    seated = term.entrances.filter(seed__isnull=False)
    return seated.select_related("member").order_by("class_number", "seed")


def class_count(term: Term) -> int:
    return int(term.entrances.aggregate(last=Max("class_number", default=0))["last"])


def player(entrance_id: int) -> Entrance:
    seated = Entrance.objects.filter(id=entrance_id, seed__isnull=False).select_related("term", "member")
    if entrance := seated.first():
        return entrance
    raise refusal("no_such_entry")


def seat_of(member: Member, term: Term | None) -> Entrance | None:
    return players(term).filter(member=member).first() if term else None


def fixtures(term: Term) -> QuerySet[Fixture]:
    return term.fixtures.select_related(*_SHOWN_WITH).order_by("leg", "game")


def fixtures_in(term: Term, class_numbers: Collection[int]) -> QuerySet[Fixture]:
    """Found by their players, so that no other class's games are read."""
    seats = term.entrances.filter(class_number__in=class_numbers)
    return Fixture.objects.filter(black__in=seats).select_related(*_SHOWN_WITH).order_by("leg", "game")


def fixtures_of(entrance: Entrance) -> QuerySet[Fixture]:
    return fixtures(entrance.term).filter(Q(black=entrance) | Q(white=entrance))


def fixture_of(game_id: int) -> Fixture | None:
    return Fixture.objects.filter(game=game_id).select_related("term", *_SHOWN_WITH).first()
