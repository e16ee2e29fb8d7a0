"""Putting letters in the outbox. Each function is part of a unit, so a letter commits with its cause."""

from collections.abc import Iterable, Sequence

from msgspec import to_builtins

from kiin.games.protocol import Side
from kiin.referee.match import Match
from kiin.rulings import Ruling
from kiin.services import clock
from kiin.storage.models import Circular, Delivery, Letter, LetterKind, Member, Topic


def news(
    member_ids: Iterable[int],
    topic: Topic | None,
    rulings: Sequence[Ruling] = (),
    *,
    kind: LetterKind = LetterKind.NEWS,
    circular: Circular | None = None,
    depth: int = 0,
) -> None:
    """A letter with no topic is an answer, which goes whatever the member has chosen."""
    readers, made_at, data = _addresses(member_ids, topic), clock.wall(), to_builtins(list(rulings))
    Letter.objects.bulk_create(
        Letter(
            member_id=member_id,
            address=address,
            kind=kind,
            rulings_data=data,
            circular=circular,
            depth=depth,
            is_bulk=len(readers) > 1,
            made_at=made_at,
        )
        for member_id, address in readers
    )


def about_game(
    match: Match, side: Side, topic: Topic | None, rulings: Sequence[Ruling] = (), depth: int = 0
) -> None:
    """The game as it now stands, with whatever has been said since the player's last letter."""
    for member_id, address in _addresses([match.player(side).id], topic):
        earlier = (
            Letter.objects.filter(member=member_id, game=match.id)
            .exclude(delivery=Delivery.FAILED)
            .order_by("-id")
        )
        if match.state.waits_for(side):
            # Every letter of one turn has its greeting, as the first may have been lost.
            earlier = earlier.filter(seq__lt=match.state.seq)
        Letter.objects.create(
            member_id=member_id,
            address=address,
            kind=LetterKind.GAME,
            rulings_data=to_builtins(list(rulings)),
            game_id=match.id,
            length=match.length,
            ply=len(match.state.moves),
            seq=match.state.seq,
            chat_from=earlier.values_list("chat_until", flat=True).first() or 0,
            chat_until=len(match.chat),
            # A leg or a round starts all its games at once, and other games' turns must not wait for that.
            is_bulk=match.length == 1 and not rulings and match.state.terms.ends_at is not None,
            depth=depth,
            made_at=clock.wall(),
        )


def _addresses(member_ids: Iterable[int], topic: Topic | None) -> list[tuple[int, str]]:
    reachable = Member.objects.filter(id__in=member_ids, is_email_confirmed=True, is_active=True)
    return [
        (member_id, address)
        for member_id, address, muted in reachable.values_list("id", "email", "muted_topics")
        if topic not in muted
    ]
