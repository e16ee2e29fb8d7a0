"""What a member may ask by answering any notice."""

import re

from kiin.files.mail.incoming import Incoming
from kiin.files.mail.request import Request, read_request
from kiin.rulings import Fact, Refused, Ruling, refusal
from kiin.services import clock, games, members, notices
from kiin.services.actions import MOST_CHARACTERS
from kiin.services.league import entries, requests, terms
from kiin.services.mail import outbox
from kiin.services.store import all_or_nothing, log
from kiin.storage.models import LetterKind, Member, RequestKind, Role, Term, Topic

_MOST_RESENT = 30
_MOST_PASSED_ON = 4000


def answer(member: Member, incoming: Incoming, depth: int | None) -> None:
    """Part of a unit. With no `depth` a request is still carried out, and nothing else is answered."""
    try:
        if incoming.fault:
            raise Refused(incoming.fault)
        if request := read_request(incoming.text, clock.today()):
            carry_out(member, request, depth)
        elif depth:
            outbox.news(
                [member.id],
                None,
                [pass_on(member, incoming.text, depth), *_not_entered(member, incoming.text)],
                depth=depth,
            )
    except Refused as refused:
        if depth:
            outbox.news([member.id], None, [refused.ruling], depth=depth)


def carry_out(member: Member, request: Request, depth: int | None) -> None:
    """Part of a unit. Raises Refused."""
    if request.kind != "status":
        with all_or_nothing():
            outbox.news([member.id], None, [_ask_league(member, request)], depth=depth or 1)
    elif depth:
        send_status(member, depth)


def send_status(member: Member, depth: int) -> None:
    """Part of a unit. Each game that waits for the member gets its notice again, in case that was lost."""
    outbox.news([member.id], None, kind=LetterKind.STATUS, depth=depth)
    for game in games.unfinished(member).filter(is_timed=False)[:_MOST_RESENT]:
        match = log.current(game.id)
        if (side := match.side_of(member.id)) and match.state.waits_for(side):
            outbox.about_game(match, side, None, depth=depth)


def _ask_league(member: Member, request: Request) -> Ruling:
    if request.kind == "enter":
        return entries.enter(
            member, _coming().number, member.name, wants_meijin_class=request.wants_meijin_class
        )
    if request.kind == "cancel":
        return entries.cancel(member, _coming().number, member.name)
    seat = terms.seat_of(member, terms.in_play())
    if seat is None:
        raise refusal("not_entered", name=member.name)
    return requests.ask(
        member, seat.id, RequestKind(request.kind), request.days, request.note[:MOST_CHARACTERS]
    )


def _coming() -> Term:
    if term := terms.taking_entries():
        return term
    raise refusal("no_entries_open")


def _not_entered(member: Member, text: str) -> list[Ruling]:
    """For one who may believe that they have just entered."""
    term = terms.taking_entries()
    is_unsure = term and re.search("参加|enter", text) and not entries.entry_of(member, term)
    return [Ruling("not_entered_yet")] if is_unsure else []


def pass_on(member: Member, text: str, depth: int, code: str = "member_wrote") -> Ruling:
    """A secretary's own words are passed to nobody, or two mailboxes could answer each other for ever."""
    secretaries = members.holding(Role.SECRETARY)
    if not text or not secretaries or member.id in secretaries:
        return Ruling("no_request_found")
    facts: dict[str, Fact] = {"name": member.name, "address": member.email, "text": text[:_MOST_PASSED_ON]}
    notices.send(secretaries, wrote := Ruling(code, facts=facts), topic=None, quotes=member)
    outbox.news(secretaries, Topic.LEAGUE, [wrote], depth=depth, quotes=member)
    return Ruling("passed_to_secretary")
