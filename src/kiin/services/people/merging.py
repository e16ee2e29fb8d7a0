"""Making one member of two entries for one person."""

from django.db import IntegrityError, transaction
from msgspec.structs import replace

from kiin.presentation.changes import Change
from kiin.presentation.wording.ledger.names import CHUSHOGI_RANK
from kiin.rulebooks.chushogi_ranks.scale import level_of
from kiin.rulings import Ruling, refusal
from kiin.services import feed, games, members, notices, officers, second_factor
from kiin.services.conduct import blocks
from kiin.services.league import rehonouring
from kiin.services.people.references import references
from kiin.services.ranks import awarding, history
from kiin.services.ratings import moves, revising, steps
from kiin.services.ratings.ledger import Ledger
from kiin.services.ratings.ledger import starts as ledger_starts
from kiin.storage.models import (
    Block,
    CalendarAddress,
    Challenge,
    Circular,
    Claim,
    Member,
    Notice,
    OneTimeLink,
    RatingHistory,
    RatingStart,
    RatingTimeline,
    Result,
    Revision,
    Role,
    RoleGrant,
    SecondFactor,
    Standing,
    Tenure,
    Term,
)

# These go with the spare entry, or are carried over in a way of their own.
_DROPPED = (
    Block,
    CalendarAddress,
    Challenge,
    Claim,
    OneTimeLink,
    RatingHistory,
    RatingTimeline,
    Standing,
    Tenure,
    Notice,
    RoleGrant,
    SecondFactor,
    Circular.readers.through,
)


def preview(kept: Member, spare: Member) -> list[Change]:
    _check(kept, spare)
    found = moves.made_by(_joined_ledger(kept, spare).replay())
    changes = moves.as_changes([move for move in found if move.member != spare.id])
    if (rank := _higher_rank(kept, spare)) != kept.chushogi_rank:
        changes.append(Change(kept.name, CHUSHOGI_RANK, kept.chushogi_rank or None, rank))
    return changes


def _higher_rank(kept: Member, spare: Member) -> str:
    return max(filter(None, (kept.chushogi_rank, spare.chushogi_rank)), key=level_of, default="")


def merge(officer: Member, kept: Member, spare: Member) -> None:
    """`kept` keeps its name, and takes from `spare` whatever details it lacks."""
    officers.require(officer, Role.ADMINISTRATOR)
    with revising.alone():
        _check(kept, spare)
        ledger = _joined_ledger(kept, spare)
        revision = Revision(officer=officer)

        def effect(_: list[moves.Move]) -> None:
            _check(kept, spare)
            officers.record_act(
                officer, Role.ADMINISTRATOR, "members_merged", name=kept.name, other=spare.name
            )
            _carry_start(ledger, kept, spare, revision)
            _carry_second_factor(kept, spare)
            blocks.carry(kept, spare)
            # Wins over the two entries are now wins over one opponent.
            met_both = history.opponents(kept.id) & history.opponents(spare.id)
            _carry_records(kept, spare)
            _carry_details(Member.objects.get(id=kept.id), Member.objects.get(id=spare.id))
            awarding.settle([kept.id, *met_both])
            rehonouring.revise((), tells_winners=True)
            notices.send([kept.id], Ruling("members_merged", facts={"name": kept.name, "other": spare.name}))
            feed.access.publish(spare.id)

        revising.publish(ledger, revision, effect)


def _check(kept: Member, spare: Member) -> None:
    if kept == spare:
        raise refusal("merge_same")
    if games.unfinished(spare).exists():
        raise refusal("merge_game_running", name=spare.name)
    both = (kept.id, spare.id)
    for each in Member.objects.filter(id__in=both).order_by("id"):
        if members.suspension_of(each):
            raise refusal("merge_suspended", name=each.name)
    for model, field in references():
        rows = Result.objects.latest_versions().exclude(winner="") if model is Result else model._base_manager
        if field == "black" and rows.filter(black__in=both, white__in=both).exists():
            raise refusal("merge_have_met", name=kept.name, other=spare.name)


def _joined_ledger(kept: Member, spare: Member) -> Ledger:
    """The earlier of the two starts holds, so that every result of either counts."""
    starts = ledger_starts([kept.id, spare.id])
    first_days = {each.id: steps.first_day(each.id) for each in (kept, spare)}
    # A start with no date is no older than the first result that follows from it.
    rated = (each for each in first_days if each in starts)
    holder = min(rated, key=lambda each: starts[each].day or first_days[each], default=None)
    ledger = Ledger(first_days[spare.id] if holder == kept.id else min(first_days.values()))
    if holder:
        ledger.starts[kept.id] = starts[holder]
        ledger.concerned.add(kept.id)
    for number, result in ledger.results.items():
        if spare.id in (result.black, result.white):
            ledger.results[number] = replace(
                result, **{"black" if result.black == spare.id else "white": kept.id}
            )
    return ledger


def _carry_start(ledger: Ledger, kept: Member, spare: Member, revision: Revision) -> None:
    """A member's latest start is the one that counts, so the chosen one is appended again."""
    if start := ledger.starts.get(kept.id):
        rows = RatingStart.objects.filter(member__in=(kept, spare), rating=start.rating, day=start.day)
        chosen = rows.latest("id")
        chosen.pk, chosen.member, chosen.revision = None, kept, revision
        chosen.save()


def _carry_second_factor(kept: Member, spare: Member) -> None:
    """If either entry has one, the other's tokens and sign-ins would be ways around it."""
    if second_factor.is_on(kept):
        second_factor.revoke_secrets(spare)
    elif SecondFactor.objects.filter(member=spare).update(member=kept):
        second_factor.revoke_secrets(kept)
        second_factor.end_sign_ins(kept)


def _carry_records(kept: Member, spare: Member) -> None:
    try:
        with transaction.atomic():
            for model, field in references():
                if model not in _DROPPED or field == "quotes":
                    model._base_manager.filter(**{field: spare}).update(**{field: kept})
    except IntegrityError:
        raise refusal("merge_both_entered", name=kept.name, other=spare.name) from None
    kept.circulars.add(*spare.circulars.all())
    for grant in spare.grants.all():
        kept.grants.get_or_create(role=grant.role)
    for term in Term.objects.exclude(imported_order=[]):
        term.imported_order = list(
            dict.fromkeys(kept.id if each == spare.id else each for each in term.imported_order)
        )
        term.save(update_fields=["imported_order"])


def _carry_details(kept: Member, spare: Member) -> None:
    if not kept.has_usable_password():
        kept.password = spare.password
    if not kept.is_email_confirmed:
        kept.email, kept.is_email_confirmed = spare.email, spare.is_email_confirmed
        kept.language, kept.muted_topics = spare.language, spare.muted_topics
    kept.shogi_rank = kept.shogi_rank or spare.shogi_rank
    kept.chushogi_rank = _higher_rank(kept, spare)
    members.remember_name(kept.id, spare.name_key)
    spare.delete()
    kept.save()
