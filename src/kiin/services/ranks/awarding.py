"""Bringing ranks up to date with what has just been appended. All of it is part of the caller's unit."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from msgspec import to_builtins

from kiin.rulebooks.chushogi_ranks import clauses, grants
from kiin.rulebooks.chushogi_ranks.career import Career
from kiin.rulebooks.chushogi_ranks.history import Played
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.review import File
from kiin.rulebooks.chushogi_ranks.scale import LEVELS, level_of
from kiin.rulings import Ruling
from kiin.services import members, notices
from kiin.services.actions import optional_text
from kiin.services.ranks import history
from kiin.services.ranks.units import moment_on, now
from kiin.storage.models import Award, Member, OfficialResult, RankAct, Role

REVIEW_DUE = "review_due"

# The most ids in one query. With more members than this, the whole history is read instead.
_MOST_PICKED_OUT = 400


def act(member_id: int, ruling: Ruling, by: Member | None = None, reason: str = "") -> RankAct:
    """Not yet saved."""
    return RankAct(
        member_id=member_id,
        code=ruling.code,
        rank=str(ruling.facts.get("rank", "")),
        ruling_data=to_builtins(ruling),
        reason=optional_text(reason),
        by=by,
        at=now(),
    )


def note_ranks_brought(ranks: Iterable[tuple[int, str]]) -> None:
    """Each member's id, with the rank that they came with (D17)."""
    acts = [act(member_id, grants.imported(rank)) for member_id, rank in ranks]
    for each in acts:
        each.at = None
    RankAct.objects.bulk_create(acts)


def settle(member_ids: Collection[int], cause: OfficialResult | None = None) -> None:
    """Awards whatever these members have now earned, and whatever others earn through that."""
    careers = _rebuild_outward(set(member_ids))
    held = Member.objects.only("name", "chushogi_rank").in_bulk(careers)
    while fallen := [
        held[each] for each in careers if careers[each].level < level_of(held[each].chushogi_rank)
    ]:
        # One at a time and the earliest first, as a rank that stands may be what bears out a later one.
        standing = min(map(_standing, fallen), key=lambda each: (each.at is not None, each.at))
        standing.save()
        careers |= _rebuild_outward({standing.member_id})
        held |= Member.objects.only("name", "chushogi_rank").in_bulk(careers.keys() - held.keys())
    awards = (
        Award.objects.all() if len(careers) > _MOST_PICKED_OUT else Award.objects.filter(member__in=careers)
    )
    awarded, edition = set(awards.values_list("member", "rank")), history.edition()
    for member_id, career in careers.items():
        _award(held[member_id], career, awarded, cause)
        _open_review(held[member_id], career.file(edition))


def _rebuild_outward(wave: set[int]) -> dict[int, Career]:
    """A promotion in the past changes what later wins over that member were worth, and so on outward."""
    careers: dict[int, Career] = {}
    while wave:
        is_everybody = len(wave) > _MOST_PICKED_OUT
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
            for first in range(0, len(ids), _MOST_PICKED_OUT):
                rows = OfficialResult.objects.filter(id__in=ids[first : first + _MOST_PICKED_OUT])
                rows.update(black_level=black, white_level=white)
        wave -= rebuilt.careers.keys()
    return careers


def _standing(member: Member) -> RankAct:
    """A rank is never taken back by a rebuild (D16)."""
    rank = member.chushogi_rank
    award = Award.objects.filter(member=member, rank=rank).first()
    standing = act(member.id, grants.standing(rank) if award else grants.imported(rank))
    standing.at = award.at if award else None
    return standing


def _award(
    member: Member, career: Career, awarded: set[tuple[int, str]], cause: OfficialResult | None
) -> None:
    for promotion in career.promotions:
        if promotion.day and (member.id, promotion.rank) not in awarded:
            Award.objects.create(
                member=member,
                rank=promotion.rank,
                ruling_data=to_builtins(promotion.ruling),
                day=promotion.day,
                at=moment_on(promotion.day),
                cause=cause,
            )
            if LEVELS[promotion.rank] > level_of(member.chushogi_rank):
                notices.send([member.id], promotion.ruling)
    if career.rank != member.chushogi_rank:
        Member.objects.filter(id=member.id).update(chushogi_rank=career.rank)


def _open_review(member: Member, file: File | None) -> None:
    if file and file.is_ready and not RankAct.objects.filter(member=member, code=REVIEW_DUE).exists():
        ruling = Ruling(REVIEW_DUE, clauses.SIXTH_DAN, {"name": member.name}, ("D11",))
        act(member.id, ruling).save()
        notices.send([member.id, *members.holding(Role.COMMITTEE)], ruling)
