"""Offering a game, and starting one."""

import secrets
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone
from msgspec import to_builtins

from kiin.catalogue import book_for
from kiin.games.protocol import BLACK, SIDES, WHITE, Side, opponent
from kiin.referee.match import Match
from kiin.referee.terms import Pairing, Proposal
from kiin.rulings import Refused, Ruling, refusal
from kiin.services import feed, games, members, notices, ratings, starting
from kiin.services.conduct import blocks
from kiin.services.editions import offering
from kiin.services.limits.playing import count_challenge, require_room_for_a_game
from kiin.services.store import writer
from kiin.storage.models import Challenge, Member

# Nobody is still waiting at the board after this long. A challenge with no clock stands until answered.
TIMED_CHALLENGE_LIFE = timedelta(days=1)
_MOST_OPEN_LISTED = 30


class Prospect(NamedTuple):
    """A challenge as one of its two players sees it. `colour` is theirs, or None if it is to be drawn.

    `awaits_rival` says that the handicap depends on who takes an open challenge.
    """

    pairing: Pairing
    colour: Side | None
    stake: ratings.Stake | None
    awaits_rival: bool = False


def pair(proposal: Proposal, challenger: Member, rival: Member | None) -> Pairing:
    """Until an open challenge has a taker, it is worked out as if between equals. Raises Refused."""
    if rival == challenger:
        raise refusal("own_challenge")
    return offering.book_today(proposal).pair(proposal, challenger.go_rating, (rival or challenger).go_rating)


def prospect(proposal: Proposal, challenger: Member, rival: Member | None, viewer: Member) -> Prospect:
    pairing = pair(proposal, challenger, rival)
    colour = pairing.colour if viewer == challenger or pairing.colour is None else opponent(pairing.colour)
    if rival is None or not pairing.terms.rated:
        return Prospect(pairing, colour, None, awaits_rival=rival is None and pairing.is_by_ratings)
    black, white = _seated(challenger, rival, pairing.colour or BLACK)
    side: Side = BLACK if viewer == black else WHITE
    return Prospect(
        pairing, colour, ratings.stake(pairing.terms, black.go_rating or 0, white.go_rating or 0, side)
    )


def standing() -> QuerySet[Challenge]:
    return Challenge.objects.exclude(_lapsed()).select_related("challenger__standing", "opponent__standing")


def visible_to(member: Member) -> QuerySet[Challenge]:
    concerning = Q(challenger=member) | Q(opponent=member) | Q(opponent=None)
    return _unhidden(member).filter(concerning).order_by("-id")


def latest_for(member: Member, before: int | None) -> QuerySet[Challenge]:
    """Others' open challenges are cut short, as a large club has hundreds."""
    visible = visible_to(member) if before is None else visible_to(member).filter(id__lt=before)
    others = visible.filter(opponent=None).exclude(challenger=member).values("id")[:_MOST_OPEN_LISTED]
    return visible.filter(Q(challenger=member) | Q(opponent=member) | Q(id__in=others))


def offer(challenger: Member, rival_name: str | None, proposal: Proposal) -> Challenge:
    def unit() -> Challenge:
        rival = None if rival_name is None else members.named(rival_name)
        pairing = pair(proposal, _as_now(challenger), rival)
        if rival:
            _check_welcome(challenger, rival)
        Challenge.objects.filter(_lapsed()).delete()
        count_challenge(challenger)
        challenge = Challenge.objects.create(
            challenger=challenger,
            opponent=rival,
            proposal_data=to_builtins(proposal),
            is_timed=pairing.terms.clock is not None,
        )
        _announce(challenge)
        return challenge

    return writer.run(unit)


def withdraw(member: Member, challenge_id: int) -> None:
    """The challenger takes it back, or the challenged member declines it."""

    def unit() -> None:
        challenge = _find(member, challenge_id)
        if member not in (challenge.challenger, challenge.opponent):
            raise refusal("not_your_challenge")
        if member != challenge.challenger:
            declined = Ruling("challenge_declined", facts={"name": member.name})
            notices.send([challenge.challenger_id], declined, topic=None)
        challenge.delete()
        _announce(challenge)

    writer.run(unit)


def accept(member: Member, challenge_id: int, seen: Pairing | None = None) -> Match:
    """With `seen`, the game starts only on those terms."""

    def unit() -> Match:
        challenge = _find(member, challenge_id)
        if member != challenge.challenger and challenge.opponent not in (None, member):
            raise refusal("not_your_challenge")
        challenger, rival = challenge.challenger, _as_now(member)
        pairing = pair(challenge.proposal, challenger, rival)
        if seen not in (None, pairing):
            raise refusal("terms_changed")
        _check_free_to_play(challenge.proposal, challenger, rival)
        require_room_for_a_game(challenger, rival)
        challenge.delete()
        if challenge.is_timed:
            # Whoever took one of these up would find nobody at the board.
            Challenge.objects.filter(
                challenger__in=(challenger, rival), opponent=None, is_timed=True
            ).delete()
        black, white = _seated(challenger, rival, pairing.colour or secrets.choice(SIDES))
        return starting.start(pairing.terms, black, white, by_nigiri=pairing.colour is None)

    return writer.run(unit)


def _as_now(member: Member) -> Member:
    return members.unless_suspended(members.active().get(id=member.id))


def _check_welcome(challenger: Member, rival: Member) -> None:
    """One refusal serves for the rival's block and for their suspension, so it reveals neither."""
    if blocks.has_blocked(challenger, rival):
        raise refusal("you_have_blocked", name=rival.name)
    if blocks.has_blocked(rival, challenger) or members.suspension_of(rival):
        raise refusal("takes_no_challenge", name=rival.name)


def _check_free_to_play(proposal: Proposal, *players: Member) -> None:
    for player in players if proposal.rated else ():
        if games.unfinished(player).filter(is_rated=True, is_referred=False).exists():
            raise Refused(book_for(proposal).cite("rated_game_in_progress", {"name": player.name}))


def _seated(challenger: Member, rival: Member, colour: Side) -> tuple[Member, Member]:
    return (challenger, rival) if colour == BLACK else (rival, challenger)


def _unhidden(member: Member) -> QuerySet[Challenge]:
    return standing().exclude(blocks.challenges_hidden_from(member))


def _find(member: Member, challenge_id: int) -> Challenge:
    challenge = _unhidden(member).filter(id=challenge_id).first()
    if challenge is None:
        raise refusal("no_such_challenge")
    return challenge


def _lapsed() -> Q:
    return Q(is_timed=True, created_at__lt=timezone.now() - TIMED_CHALLENGE_LIFE)


def _announce(challenge: Challenge) -> None:
    feed.lobby.publish(feed.LobbyChange((challenge.opponent_id,) if challenge.opponent_id else ()))
