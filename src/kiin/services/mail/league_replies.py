"""What a member may ask by answering any notice."""

from kiin.files.mail.incoming import Incoming
from kiin.files.mail.request import Request, read_request
from kiin.rulings import Refused, Ruling, refusal
from kiin.services import clock, games, members, notices
from kiin.services.actions import MOST_CHARACTERS
from kiin.services.league import entries, requests, terms
from kiin.services.mail import outbox
from kiin.services.store import all_or_nothing, log
from kiin.storage.models import LetterKind, Member, RequestKind, Role, Term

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
            outbox.news([member.id], None, [_pass_on(member, incoming.text)], depth=depth)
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


def _pass_on(member: Member, text: str) -> Ruling:
    secretaries = members.holding(Role.SECRETARY)
    if not text or not secretaries:
        return Ruling("no_request_found")
    notices.send(
        secretaries, Ruling("member_wrote", facts={"name": member.name, "text": text[:_MOST_PASSED_ON]})
    )
    return Ruling("passed_to_secretary")
