"""Reading one member's ranks: their proofs, what a win would bring, and diplomas."""

from typing import NamedTuple, cast

from django.db.models import QuerySet
from django.utils import timezone

from kiin.catalogue import CHUSHOGI
from kiin.games.protocol import BLACK, WHITE
from kiin.presentation.language import Language
from kiin.presentation.printing.diploma import diploma_pdf
from kiin.referee.state import FINISHED
from kiin.rulebooks.chushogi_ranks.career import Career
from kiin.rulebooks.chushogi_ranks.history import Kind, Played
from kiin.rulebooks.chushogi_ranks.prospect import prospect
from kiin.rulebooks.chushogi_ranks.review import File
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


def dossier(member: Member) -> Dossier:
    rebuilt = history.rebuilt([member.id])
    career, people = rebuilt.careers[member.id], history.people(rebuilt.careers)
    return Dossier(career, people, career.way_forward(rebuilt.edition, people), career.file(rebuilt.edition))


def awards(member: Member) -> dict[str, Award]:
    return {award.rank: award for award in Award.objects.filter(member=member)}


def acts(member: Member) -> QuerySet[RankAct]:
    return RankAct.objects.filter(member=member).exclude(by=None).select_related("by").order_by("id")


def casual_games(member: Member) -> QuerySet[Game]:
    # Asked for by their phase, SQLite would read every finished game of the club.
    finished = games.played_by(member).exclude(phase__in=games.UNFINISHED)
    return finished.filter(terms_data__game=CHUSHOGI, board=None, official_result=None)


def prospects(board: Board) -> list[tuple[Member, list[Ruling]]]:
    """What a win would bring each player, were the game to end now."""
    black, white, event = board.black, board.white, board.event
    if not (black and white) or (board.game and board.game.phase == FINISHED):
        return []
    careers = history.rebuilt([black.id, white.id]).careers
    people = history.people(careers)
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
