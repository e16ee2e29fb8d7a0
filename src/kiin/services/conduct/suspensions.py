"""Shutting a member out for a time. They stay a member, and no game is decided by it."""

from datetime import date

from django.db.models import Q, QuerySet

from kiin.referee import commands as c
from kiin.referee.state import Outcome
from kiin.rulings import Ruling, refusal
from kiin.services import clock, feed, games, members, notices, play
from kiin.services.actions import required_text
from kiin.services.conduct import moderators
from kiin.services.store import log, writer
from kiin.storage.models import Board, Challenge, Fixture, Game, Member, Topic


def suspended() -> QuerySet[Member]:
    return members.active().filter(suspended_until__gte=clock.today()).order_by("suspended_until", "id")


def suspend(officer: Member, member: Member, reason: str, last_day: date | None) -> None:
    """It replaces any suspension that the member is under."""
    reason = required_text(reason)

    def unit() -> None:
        facts = {"name": member.name, "reason": reason}
        act = (
            Ruling("member_suspended_until", facts={**facts, "last_day": last_day.isoformat()})
            if last_day
            else Ruling("member_suspended", facts={**facts})
        )
        moderators.record_act(officer, act)
        require_power_over(officer, member)
        if last_day and last_day < clock.today():
            raise refusal("day_has_passed", day=last_day.isoformat())
        member.suspended_until, member.suspension_reason = last_day or date.max, reason
        member.save(update_fields=["suspended_until", "suspension_reason"])
        challenges = Challenge.objects.filter(Q(challenger=member) | Q(opponent=member))
        notices.nudge({member.id, *filter(None, challenges.values_list("opponent", flat=True))})
        challenges.delete()
        notices.send_always(member.id, act)
        feed.access.publish(member.id)

    writer.run(unit)


def lift(officer: Member, member: Member) -> None:
    def unit() -> None:
        moderators.record_act(officer, act := Ruling("suspension_lifted", facts={"name": member.name}))
        _require_suspended(officer, member)
        Member.objects.filter(id=member.id).update(suspended_until=None, suspension_reason="")
        notices.send_always(member.id, act)

    writer.run(unit)


def require_power_over(officer: Member, member: Member) -> None:
    """Nobody suspends themself, or acts while suspended, so an administrator always remains."""
    if officer == member:
        raise refusal("own_suspension")
    if moderators.is_administrator(officer):
        return
    if member.grants.exists():
        raise refusal("officer_suspension", name=member.name)
    if games.unfinished(officer).filter(Q(black=member) | Q(white=member)).exists():
        raise refusal("opponent_suspension", name=member.name)


def games_left_waiting(member: Member) -> QuerySet[Game]:
    """Those that no league or event has a deadline or an officer for."""
    return games.unfinished(member).exclude(
        Q(id__in=Fixture.objects.exclude(game=None).values("game"))
        | Q(id__in=Board.objects.exclude(game=None).values("game"))
    )


def game_to_call_off(officer: Member, member: Member, game_id: int) -> Game:
    """Raises Refused."""
    _require_suspended(officer, member)
    if (game := games_left_waiting(member).filter(id=game_id).first()) is None:
        raise refusal("cannot_call_off")
    if officer.id in (game.black_id, game.white_id):
        raise refusal("own_game_to_call_off")
    return game


def call_off(officer: Member, member: Member, game_id: int) -> None:
    """Frees the opponent of a suspended member from a game that could wait for ever."""

    def unit() -> None:
        moderators.record_act(officer, act := Ruling("game_called_off", facts={"game": game_id}))
        match = log.current(game_to_call_off(officer, member, game_id).id)
        now = clock.now() if match.state.terms.clock else clock.wall()
        play.apply(match, c.Rule(Outcome(None, Ruling("called_off"))), now)
        notices.send((match.black.id, match.white.id), act, game_id, topic=Topic.RESULTS)

    writer.run(unit)


def _require_suspended(officer: Member, member: Member) -> None:
    require_power_over(officer, member)
    if not suspended().filter(id=member.id).exists():
        raise refusal("not_suspended", name=member.name)
