"""Ranks that people confer, and the board's adoption of a new edition (Articles 5, 7 and 8)."""

from collections.abc import Collection
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from kiin.rulebooks.chushogi_ranks import clauses, grants
from kiin.rulings import Ruling, refusal
from kiin.services import members, notices, officers
from kiin.services.actions import optional_text
from kiin.services.ranks import awarding, history
from kiin.services.ranks.units import director_unit, now, recorded, require_disinterest
from kiin.services.store import writer
from kiin.storage.models import Member, RankAct, RankEdition, Role

REVIEW_DEFERRED = "review_deferred"


def certify(certifier: Member, name: str, rank: str, reason: str = "") -> Ruling:
    """The power comes with the certifier's own rank, and needs no role."""

    def unit() -> Ruling:
        senior, member = Member.objects.get(id=certifier.id), members.named(name)
        ruling = grants.certify(history.edition(), history.person(senior), history.person(member), rank)
        return _confer(member, ruling, senior, reason)

    return writer.run(unit)


def review(officer: Member, name: str, judged: Collection[str], *, confers: bool, reason: str = "") -> Ruling:
    """Records the committee's decision on 六段. One that is put off can be taken up again."""

    def unit() -> Ruling:
        officers.require(officer, Role.COMMITTEE)
        member = members.named(name)
        require_disinterest(officer, member.id)
        rebuilt = history.rebuilt([member.id])
        file = rebuilt.careers[member.id].file(rebuilt.edition)
        grants.require_ready(file)
        if confers:
            ruling = grants.pass_review(judged, officer.name)
        else:
            ruling = Ruling(
                REVIEW_DEFERRED, clauses.SIXTH_DAN, {"name": member.name, "met": " ".join(judged)}
            )
            last = RankAct.objects.filter(member=member).order_by("id").last()
            if last and (last.ruling, last.reason) == (ruling, optional_text(reason)):
                return ruling
            notices.send([member.id], ruling)
        return _confer(member, recorded(officer, ruling, Role.COMMITTEE), officer, reason)

    return writer.run(unit)


@director_unit
def record_board_rank(officer: Member, name: str, rank: str, reason: str = "") -> Ruling:
    member = members.named(name)
    require_disinterest(officer, member.id)
    ruling = grants.by_the_board(history.person(member), rank, officer.name)
    return _confer(member, recorded(officer, ruling), officer, reason)


@director_unit
def adopt_edition(officer: Member, /, **changes: Any) -> Ruling:
    """It takes effect now, and looks back over the past year."""
    present = history.edition()
    if replace(present, **changes) == present:
        raise refusal("edition_unchanged")
    edition = replace(present, number=present.number + 1, **changes)
    RankEdition.objects.create(number=edition.number, edition_data=to_builtins(edition), at=now())
    awarding.settle(list(Member.objects.exclude(chushogi_rank="").values_list("id", flat=True)))
    return recorded(
        officer, Ruling("edition_adopted", clauses.LOOK_BACK, {"edition": edition.number}, ("D15",))
    )


def _confer(member: Member, ruling: Ruling, by: Member, reason: str) -> Ruling:
    awarding.act(member.id, ruling, by, reason).save()
    awarding.settle([member.id])
    return ruling
