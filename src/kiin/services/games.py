"""Finding games, and reading them."""

import asyncio
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from kiin.catalogue import game_kind
from kiin.records.played import PlayedGame
from kiin.referee.match import Match
from kiin.referee.state import COUNTING, PLAYING
from kiin.rulings import refusal
from kiin.services import members
from kiin.services.editions import in_force
from kiin.services.parts import in_parts
from kiin.services.store import log, writer
from kiin.storage.models import Game, Member, Role

UNFINISHED = (PLAYING, COUNTING)


class Record(NamedTuple):
    file_name: str
    media_type: str
    text: str

    @property
    def headers(self) -> dict[str, str]:
        return {
            "Content-Type": f"{self.media_type}; charset=utf-8",
            "Content-Disposition": f'attachment; filename="{self.file_name}"',
        }


def read(game_id: int) -> Match:
    return log.read(game_id)


async def read_to_join(game_id: int) -> Match:
    """For a socket, which goes on to take a running game from the writer. So memory is fresh enough."""
    kept = log.read_kept(game_id)
    return kept if kept and kept.state.minds_absence else await asyncio.to_thread(read, game_id)


def read_all(found: Iterable[Game]) -> Iterator[tuple[Game, Match]]:
    """In a few queries for hundreds of games."""
    for some in in_parts(found):
        matches = log.read_all([game.id for game in some])
        yield from ((game, matches[game.id]) for game in some)


async def being_counted() -> list[Match]:
    ids = Game.objects.filter(phase=COUNTING, is_referred=False).values_list("id", flat=True)
    return await writer.submit(lambda: [log.current(game_id) for game_id in ids])


def timed() -> list[Match]:
    """Part of a unit. The unfinished games that have a clock."""
    return [log.current(game_id) for game_id in _timed_ids()]


async def warm_timed() -> None:
    """Replays them without the write lock, so that `timed` holds nobody up."""
    await writer.read_unlocked(lambda: log.warm(_timed_ids()))


def _timed_ids() -> list[int]:
    rows = Game.objects.filter(phase__in=UNFINISHED, is_timed=True).order_by("id")
    return list(rows.values_list("id", flat=True))


def listed() -> QuerySet[Game]:
    """Newest first."""
    return Game.objects.select_related("black", "white").order_by("-id")


def find(game_id: int) -> Game:
    game = listed().filter(id=game_id).first()
    if game is None:
        raise refusal("no_such_game")
    return game


def played_by(member: Member) -> QuerySet[Game]:
    return listed().filter(Q(black=member) | Q(white=member))


def unfinished(member: Member) -> QuerySet[Game]:
    # Spelt out for each side, so that the database uses both indexes.
    return listed().filter(Q(black=member, phase__in=UNFINISHED) | Q(white=member, phase__in=UNFINISHED))


def referred() -> QuerySet[Game]:
    return listed().filter(phase=COUNTING, is_referred=True)


def has_officer(match: Match) -> bool:
    """Whether anybody could settle this game's count. A player cannot."""
    return any(not match.side_of(officer_id) for officer_id in members.holding(Role.GO_OFFICER))


def record(game_id: int) -> Record:
    return record_of(find(game_id), read(game_id))


def record_of(game: Game, match: Match) -> Record:
    started_on = timezone.localdate(game.started_at)
    writer = game_kind(match.state.terms.game).record
    played = PlayedGame(
        match.state,
        match.black.name,
        match.white.name,
        started_on,
        black_rank=rank_in(game.terms.game, game.black, game.black_rating),
        white_rank=rank_in(game.terms.game, game.white, game.white_rating),
    )
    return Record(f"kiin-{started_on}-{game.id}.{writer.suffix}", writer.media_type, writer.write(played))


def rank_in(game_name: str, member: Member, go_rating: int | None) -> str:
    """The member's rank in one game, or nothing. Where ranks follow from ratings, it is this rating's."""
    if field := game_kind(game_name).rank_field:
        return str(getattr(member, field))
    return "" if go_rating is None else in_force.go_scale().rank_of(go_rating)
