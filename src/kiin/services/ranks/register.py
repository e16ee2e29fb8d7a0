"""Reading ranks: the register, one member's proofs, what a win would bring, and diplomas."""

from datetime import date
from typing import NamedTuple, cast

from django.db.models import Case, F, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Coalesce, TruncDate
from django.utils import timezone

from kiin.catalogue import CHUSHOGI
from kiin.games.protocol import BLACK, WHITE
from kiin.presentation.language import Language
from kiin.presentation.printing.diploma import diploma_pdf
from kiin.referee.state import FINISHED
from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.career import Career
from kiin.rulebooks.chushogi_ranks.history import Kind, Played
from kiin.rulebooks.chushogi_ranks.prospect import prospect
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.review import File
from kiin.rulebooks.chushogi_ranks.scale import LEVELS
from kiin.rulebooks.chushogi_ranks.tally import People
from kiin.rulings import Ruling, refusal
from kiin.services import clock, games, members
from kiin.services.ranks import history
from kiin.storage.models import Award, Board, Game, Member, RankAct, Role

OFFICERS = frozenset({Role.DIRECTOR, Role.COMMITTEE})


class Dossier(NamedTuple):
    career: Career
    people: People
    way_forward: list[Ruling]
    file: File | None


def ranked() -> QuerySet[Member]:
    """Highest first, and within a rank those who have held it longest, each with `since` if it is known."""
    awarded = Award.objects.filter(member=OuterRef("id"), rank=OuterRef("chushogi_rank")).values("day")
    level = Case(*(When(chushogi_rank=rank, then=level) for rank, level in LEVELS.items()))
    holders = Member.objects.filter(is_active=True).exclude(chushogi_rank="")
    brought = RankAct.objects.filter(
        member=OuterRef("id"), rank=OuterRef("chushogi_rank"), code=grants.BROUGHT
    )
    held_from = brought.exclude(at=None).order_by("at", "id").values(day=TruncDate("at"))
    since = Coalesce(Subquery(held_from[:1]), Subquery(awarded))
    return holders.annotate(since=since, level=level).order_by(
        "-level", F("since").asc(nulls_first=True), "id"
    )


class Holder(NamedTuple):
    id: int
    name: str
    chushogi_rank: str
    since: date | None


def ranked_on(day: date) -> list[Holder]:
    """At the end of that day, by the history as it has been corrected since. The order is the same."""
    past = [each for each in history.happenings(None) if each.day is None or each.day <= day]
    careers = rebuild(Member.objects.values_list("id", flat=True), past).careers
    holders = [
        Holder(key, name, career.rank, career.promotions[-1].day)
        for key, name in members.not_left_by(day).values_list("id", "name")
        if (career := careers.get(key)) and career.promotions
    ]
    return sorted(holders, key=lambda each: (-LEVELS[each.chushogi_rank], each.since or date.min, each.id))


def dossier(member: Member) -> Dossier:
    rebuilt, people = history.rebuilt([member.id]), history.people([member.id])
    career = rebuilt.careers[member.id]
    return Dossier(career, people, career.way_forward(rebuilt.edition, people), career.file(rebuilt.edition))


def awards(member: Member) -> dict[str, Award]:
    return {award.rank: award for award in Award.objects.filter(member=member)}


def acts(member: Member) -> QuerySet[RankAct]:
    return RankAct.objects.filter(member=member).exclude(by=None).select_related("by").order_by("id")


def casual_games(member: Member) -> QuerySet[Game]:
    finished = games.played_by(member).filter(phase=FINISHED, terms_data__game=CHUSHOGI)
    return finished.filter(board=None, official_result=None)


def prospects(board: Board) -> list[tuple[Member, list[Ruling]]]:
    """What a win would bring each player, were the game to end now."""
    black, white, event = board.black, board.white, board.event
    if not (black and white) or (board.game and board.game.phase == FINISHED):
        return []
    careers, people = history.rebuilt([black.id, white.id]).careers, history.people([black.id, white.id])
    began = timezone.localdate(board.game.started_at) if board.game else None
    game = Played(
        0, clock.today(), black.id, white.id, board.handicap, None, cast(Kind, event.kind), began=began
    )
    edition = history.edition(event.edition_number)
    return [
        (black, prospect(game, BLACK, careers[black.id], careers[white.id], edition, people)),
        (white, prospect(game, WHITE, careers[white.id], careers[black.id], edition, people)),
    ]


def may_see_papers(viewer: Member, member: Member) -> bool:
    return viewer == member or bool(OFFICERS & viewer.roles)


def diploma(viewer: Member, award_id: int, language: Language) -> bytes:
    award = Award.objects.select_related("member").filter(id=award_id).first()
    if award is None:
        raise refusal("no_diploma")
    if not may_see_papers(viewer, award.member):
        raise refusal("not_allowed")
    return diploma_pdf(members.club().name, award.member.name, award.rank, award.day, award.id, language)
