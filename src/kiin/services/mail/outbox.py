"""Putting letters in the outbox. Each function is part of a unit, so a letter commits with its cause."""

import json
from collections.abc import Iterable, Sequence

from django.db.models import QuerySet
from msgspec import to_builtins

from kiin.games.protocol import Side
from kiin.referee.match import Match
from kiin.rulings import Ruling
from kiin.services import clock
from kiin.storage import bulk
from kiin.storage.models import Circular, Delivery, Letter, LetterKind, Member, Topic

# The `next_try` of a letter that waits for the proposal of dead stones.
_HELD = 1 << 62


def news(
    member_ids: Iterable[int],
    topic: Topic | None,
    rulings: Sequence[Ruling] = (),
    *,
    kind: LetterKind = LetterKind.NEWS,
    circular: Circular | None = None,
    depth: int = 0,
    quotes: Member | None = None,
) -> None:
    """A letter with no topic is an answer, which goes whatever the member has chosen."""
    readers, made_at, data = _addresses(member_ids, topic), clock.wall(), to_builtins(list(rulings))
    letter = Letter(
        kind=kind,
        rulings_data=data,
        circular=circular,
        quotes=quotes,
        depth=depth,
        is_bulk=len(readers) > 1,
        made_at=made_at,
    )
    bulk.add(letter, ["member_id", "address"], readers)


def news_for_each(news: Sequence[tuple[int, Ruling]], topic: Topic) -> None:
    """A letter for each of these members and rulings."""
    addresses = dict(_addresses({member_id for member_id, _ in news}, topic))
    rows = [
        (member_id, addresses[member_id], json.dumps(to_builtins([ruling])))
        for member_id, ruling in news
        if member_id in addresses
    ]
    letter = Letter(kind=LetterKind.NEWS, is_bulk=len(rows) > 1, made_at=clock.wall())
    bulk.add(letter, ["member_id", "address", "rulings_data"], rows)


def about_game(
    match: Match, side: Side, topic: Topic | None, rulings: Sequence[Ruling] = (), depth: int = 0
) -> None:
    """The game as it now stands, with whatever has been said since the player's last letter.

    While dead stones are being worked out, the letter is held, and takes in any later one.
    """
    for member_id, address in _addresses([match.player(side).id], topic):
        if held := _held(match).filter(member=member_id).first():
            held.rulings_data += to_builtins(list(rulings))
            held.chat_until = len(match.chat)
            held.save()
            continue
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
            next_try=_HELD if match.state.awaits_proposal else 0,
        )


def release(match: Match) -> None:
    """Lets the held letters go, showing the game as it now stands."""
    _held(match).update(length=match.length, seq=match.state.seq, next_try=0)


def _held(match: Match) -> QuerySet[Letter]:
    return Letter.objects.filter(delivery=Delivery.WAITING, next_try=_HELD, game=match.id)


def _addresses(member_ids: Iterable[int], topic: Topic | None) -> list[tuple[int, str]]:
    reachable = Member.objects.filter(id__in=member_ids, is_email_confirmed=True, is_active=True)
    return [
        (member_id, address)
        for member_id, address, muted in reachable.values_list("id", "email", "muted_topics")
        if topic not in muted
    ]
