"""One incoming message, from the mailbox or the pipe: whose it is, and whether it is acted on."""

from datetime import timedelta
from enum import Enum, auto

from msgspec.structs import replace

from kiin.files.mail.incoming import Incoming, read_mail
from kiin.files.mail.request import read_request
from kiin.rulings import Refused, Ruling
from kiin.services import clock, members
from kiin.services.mail import deliveries, game_replies, league_replies, mailbox, outbox, tokens
from kiin.services.store import writer
from kiin.storage.models import Letter, LetterKind, Member, Received

# A program that answers without saying that it is one gets no further than these.
MOST_ANSWERS_IN_A_ROW = 6
MOST_WITHOUT_A_TOKEN = 5
_MOST_TOKENS = 10
_DAY = timedelta(days=1) // timedelta(milliseconds=1)


class Handled(Enum):
    ACTED_ON = auto()
    DUPLICATE = auto()
    IGNORED = auto()


def receive(data: bytes, arrived_at: int | None = None) -> tuple[Handled, Ruling | None]:
    """Returns once the effect is stored, with any fault of the message. Raises Refused if it could not be.

    `arrived_at` is when it reached our mailbox. A pipe leaves that to the mail server's own Received header.
    """
    incoming, now = read_mail(data), clock.wall()
    if arrived_at is None and incoming.received_at:
        arrived_at = int(incoming.received_at.timestamp() * 1000)
    return writer.run(lambda: _handle(incoming, min(arrived_at or now, now))), incoming.fault


def _handle(incoming: Incoming, arrived_at: int) -> Handled:
    if Received.objects.filter(identity=incoming.identity).exists():
        return Handled.DUPLICATE
    letters = list(filter(None, map(tokens.letter_of, incoming.tokens[:_MOST_TOKENS])))
    letter = letters[0] if letters else None
    if incoming.origin == "bounce" and letter:
        deliveries.fail(letter, incoming.bounce_reason)
        return Handled.ACTED_ON
    if incoming.origin != "person":
        mailbox.probe_arrived(incoming.tokens[:1] if incoming.origin == "automatic" else ())
        return Handled.IGNORED
    if letter is None or not _authorises(letter):
        return _without_token(incoming, arrived_at)
    _remember(incoming, letter.member, has_token=True)
    depth = letter.depth + 1
    if suspension := members.suspension_of(letter.member):
        if depth <= MOST_ANSWERS_IN_A_ROW:
            outbox.news([letter.member_id], None, [Ruling("nothing_played"), suspension], depth=depth)
        return Handled.ACTED_ON
    if incoming.fault is None and len({each.game_id for each in letters if each.game_id}) > 1:
        incoming = replace(incoming, fault=Ruling("two_games_named"))
    if letter.kind == LetterKind.GAME:
        game_replies.answer(
            letter, incoming, max(arrived_at, letter.made_at), may_refuse=depth <= MOST_ANSWERS_IN_A_ROW
        )
    else:
        league_replies.answer(letter.member, incoming, depth if depth <= MOST_ANSWERS_IN_A_ROW else None)
    return Handled.ACTED_ON


def _authorises(letter: Letter) -> bool:
    """A change of address ends the power of all that went to the old one."""
    member = letter.member
    is_to_answer = letter.kind not in (LetterKind.CONFIRMATION, LetterKind.RESET)
    return is_to_answer and member.is_email_confirmed and member.email == letter.address


def _without_token(incoming: Incoming, arrived_at: int) -> Handled:
    """Anybody can write a From line, so all that follows is a letter to the member's own address."""
    now = clock.wall()
    if not incoming.sender or now - arrived_at > _DAY:
        return Handled.IGNORED
    senders = [
        member
        for member in members.active().filter(email__iexact=incoming.sender, is_email_confirmed=True)
        if Received.objects.filter(member=member, has_token=False, at__gt=now - _DAY).count()
        < MOST_WITHOUT_A_TOKEN
    ]
    for member in senders:
        if suspension := members.suspension_of(member):
            outbox.news([member.id], None, [suspension], depth=1)
        elif _asks_for_status(incoming):
            league_replies.send_status(member, depth=1)
        else:
            passed = league_replies.pass_on(member, incoming.text, 1, "member_may_have_written")
            outbox.news([member.id], None, [Ruling("no_token"), passed], depth=1)
    if senders:
        _remember(incoming, senders[0], has_token=False)
    return Handled.ACTED_ON if senders else Handled.IGNORED


def _asks_for_status(incoming: Incoming) -> bool:
    try:
        request = read_request(incoming.text, clock.today()) or read_request(incoming.subject, clock.today())
    except Refused:
        return False
    return request is not None and request.kind == "status"


def _remember(incoming: Incoming, member: Member, *, has_token: bool) -> None:
    Received.objects.create(identity=incoming.identity, member=member, has_token=has_token, at=clock.wall())
