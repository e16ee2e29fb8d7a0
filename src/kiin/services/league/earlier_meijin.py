"""Titles from terms of which only the winner is known."""

from msgspec import to_builtins

from kiin.presentation.changes import Change
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.honours import MEIJIN
from kiin.rulings import Ruling, refusal
from kiin.services import members
from kiin.services.actions import required_text
from kiin.services.league import decisions, effects, honours, rehonouring, rosters
from kiin.services.league.units import secretary_unit
from kiin.storage.models import Honour, Member


def add(number: int, member_id: int, name: str) -> None:
    """Part of a unit, which then revises the lifetime titles."""
    data = to_builtins(Ruling(MEIJIN, clauses.MEIJIN, {"term": number, "class": 1}))
    Honour.objects.create(term_number=number, member_id=member_id, name=name, code=MEIJIN, ruling_data=data)


def title(number: int) -> Honour:
    if found := honours.listed().filter(code=MEIJIN, term_number=number, entrance=None).first():
        return found
    raise refusal("winner_follows_results")


@secretary_unit
def preview(officer: Member, number: int, name: str) -> list[Change]:
    return effects.within(_reach(number), lambda: _replace(officer, number, name, ""), is_preview=True)[1]


@secretary_unit
def correct(officer: Member, number: int, name: str, reason: str, seen: str) -> Ruling:
    """With a blank name, the title is only annulled."""
    return effects.as_seen(
        _reach(number), lambda: _replace(officer, number, name, required_text(reason)), seen
    )


def _reach(number: int) -> effects.Reach:
    return effects.Reach((), has_draft=rosters.draft_rests_on(number))


def _replace(officer: Member, number: int, name: str, reason: str) -> Ruling:
    old, new = title(number), members.named(name) if name else None
    if new == old.member:
        raise refusal("result_unchanged")
    ruling = Ruling("meijin_corrected", clauses.MEIJIN, {"term": number})
    rehonouring.annul(old)
    decisions.about_member(None, new or old.member, ruling, officer, reason)
    if new:
        add(number, new.id, new.name)
    rehonouring.revise((), tells_winners=True)
    return ruling
