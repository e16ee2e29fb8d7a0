"""Bringing ranks up to date with what has just been appended. All of it is part of the caller's unit."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from datetime import date

from msgspec import to_builtins

from kiin.rulebooks.chushogi_ranks import clauses, grants
from kiin.rulebooks.chushogi_ranks.career import Career
from kiin.rulebooks.chushogi_ranks.history import Played
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.review import File
from kiin.rulebooks.chushogi_ranks.scale import LEVELS, level_of
from kiin.rulings import Ruling
from kiin.services import clock, members, notices
from kiin.services.actions import optional_text
from kiin.services.parts import in_parts
from kiin.services.ranks import history, tenures
from kiin.services.ranks.tenures import Held
from kiin.services.ranks.units import moment_on, now
from kiin.storage.models import Award, Member, OfficialResult, RankAct, RankRebuildDue, Role

REVIEW_DUE = "review_due"

# With more members than this, the whole history is read instead.
_MOST_PICKED_OUT = 400
# Weighing more would hold up the games in progress.
MOST_GAMES_IN_A_UNIT = 4000


class _TooMany(Exception):
    pass


def act(member_id: int, ruling: Ruling, by: Member | None = None, reason: str = "") -> RankAct:
    """Not yet saved."""
    return RankAct(
        member_id=member_id,
        code=ruling.code,
        rank=str(ruling.facts.get("rank", "")),
        ruling_data=to_builtins(ruling),
        reason=optional_text(reason),
        by=by,
        day=clock.today(),
        at=now(),
    )


def note_ranks_brought(ranks: Iterable[tuple[int, str]]) -> None:
    """Each member's id, with the rank that they came with (D17). It is their first."""
    note_dated_ranks_brought((member_id, rank, None) for member_id, rank in ranks)


def note_dated_ranks_brought(ranks: Iterable[tuple[int, str, date | None]]) -> None:
    """The same with the day that each was earned, if known. Raises Refused for a day in the future."""
    listed = list(ranks)
    RankAct.objects.bulk_create(brought(*each) for each in listed)
    tenures.store({member: [Held(LEVELS[rank], day or date.min, date.max)] for member, rank, day in listed})


def brought(member_id: int, rank: str, day: date | None) -> RankAct:
    """Not yet saved."""
    held = act(member_id, grants.imported(rank))
    held.day, held.at = day, moment_on(day) if day else None
    return held


def settle(member_ids: Collection[int], cause: OfficialResult | None = None) -> None:
    """Awards whatever these members have now earned, and whatever others earn through that.

    Where that touches too many games, or such a rebuild is due already, it is left to `revising.catch_up`.
    """
    if not RankRebuildDue.objects.exists():
        with suppress(_TooMany):
            _settle(member_ids, cause)
            return
    RankRebuildDue.objects.create()


def _settle(member_ids: Collection[int], cause: OfficialResult | None) -> None:
    weighed: list[int] = []
    careers = _rebuild_outward(set(member_ids), weighed)
    held = Member.objects.only("name", "chushogi_rank").in_bulk(careers)
    while fallen := [
        held[each] for each in careers if careers[each].level < level_of(held[each].chushogi_rank)
    ]:
        # One at a time and the earliest first, as a rank that stands may be what bears out a later one.
        standing = min(
            standing_acts({each.id: each.chushogi_rank for each in fallen}),
            key=lambda each: (each.at is not None, each.at),
        )
        standing.save()
        careers |= _rebuild_outward({standing.member_id}, weighed)
        held |= Member.objects.only("name", "chushogi_rank").in_bulk(careers.keys() - held.keys())
    tenures.store(tenures.differing(careers))
    awards = (
        Award.objects.all() if len(careers) > _MOST_PICKED_OUT else Award.objects.filter(member__in=careers)
    )
    awarded, edition = set(awards.values_list("member", "rank")), history.edition()
    for member_id, career in careers.items():
        _award(held[member_id], career, awarded, cause)
        _open_review(held[member_id], career.file(edition))


def _rebuild_outward(wave: set[int], weighed: list[int]) -> dict[int, Career]:
    """A promotion in the past changes what later wins over that member were worth, and so on outward."""
    careers: dict[int, Career] = {}
    while wave:
        is_everybody = len(wave) > _MOST_PICKED_OUT
        weighed.append(history.results_of(None if is_everybody else wave).count())
        if sum(weighed) > MOST_GAMES_IN_A_UNIT:
            raise _TooMany
        happenings = history.happenings(None if is_everybody else wave)
        rebuilt = rebuild(Member.objects.values_list("id", flat=True) if is_everybody else wave, happenings)
        careers |= rebuilt.careers
        changed = defaultdict(list)
        wave = set()
        for game in happenings:
            if isinstance(game, Played) and game.levels != rebuilt.levels[game.number]:
                changed[rebuilt.levels[game.number]].append(game.number)
                wave |= {game.black, game.white}
        for (black, white), ids in changed.items():
            for some in in_parts(ids):
                rows = OfficialResult.objects.filter(id__in=some)
                rows.update(black_level=black, white_level=white, restated_by=None)
        wave -= rebuilt.careers.keys()
    return careers


def standing_acts(ranks: Mapping[int, str]) -> list[RankAct]:
    """Not yet saved. A rank is never taken back by a rebuild (D16)."""
    awards = Award.objects.filter(member__in=ranks).values_list("member", "rank", "day", "at")
    awarded = {member_id: (day, at) for member_id, rank, day, at in awards if rank == ranks[member_id]}
    acts = [
        act(member_id, grants.standing(rank) if member_id in awarded else grants.imported(rank))
        for member_id, rank in ranks.items()
    ]
    for each in acts:
        each.day, each.at = awarded.get(each.member_id, (None, None))
    return acts


def new_awards(member_id: int, career: Career, awarded: set[tuple[int, str]]) -> list[Award]:
    """Not yet saved. A rank that the member came with is no award of this club's."""
    return [
        Award(
            member_id=member_id,
            rank=each.rank,
            ruling_data=to_builtins(each.ruling),
            day=each.day,
            at=moment_on(each.day),
        )
        for each in career.promotions
        if each.day and each.ruling.code != grants.BROUGHT and (member_id, each.rank) not in awarded
    ]


def review_due(member: Member) -> Ruling:
    return Ruling(REVIEW_DUE, clauses.SIXTH_DAN, {"name": member.name}, ("D11",))


def _award(
    member: Member, career: Career, awarded: set[tuple[int, str]], cause: OfficialResult | None
) -> None:
    for award in new_awards(member.id, career, awarded):
        award.cause = cause
        award.save()
        if LEVELS[award.rank] > level_of(member.chushogi_rank):
            notices.send([member.id], award.ruling)
    if career.rank != member.chushogi_rank:
        Member.objects.filter(id=member.id).update(chushogi_rank=career.rank)


def _open_review(member: Member, file: File | None) -> None:
    if file and file.is_ready and not RankAct.objects.filter(member=member, code=REVIEW_DUE).exists():
        ruling = review_due(member)
        act(member.id, ruling).save()
        notices.send([member.id, *members.holding(Role.COMMITTEE)], ruling)
