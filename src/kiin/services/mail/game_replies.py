"""A player's answer to a game's notice."""

from typing import cast

from msgspec.structs import replace

from kiin.files.mail import phrases
from kiin.files.mail.incoming import Incoming
from kiin.files.mail.reply import Reply, read_reply
from kiin.files.mail.request import read_request
from kiin.games.protocol import Side, opponent
from kiin.referee import commands as c
from kiin.referee.decide import decide
from kiin.referee.evolve import evolve
from kiin.referee.match import Match
from kiin.referee.state import FINISHED, PLAYING
from kiin.rulings import Refused, Ruling, refusal
from kiin.services import clock, conditionals, play
from kiin.services.league import referrals, terms
from kiin.services.mail import game_letters, league_replies, outbox
from kiin.services.store import all_or_nothing, log
from kiin.storage.models import Letter, Topic

MOST_IN_A_GREETING = 2000


def answer(letter: Letter, incoming: Incoming, arrived_at: int, *, may_refuse: bool) -> None:
    """Part of a unit. A refusal changes nothing, and goes back with the position as it stands."""
    match, depth = log.current(cast(int, letter.game_id)), letter.depth + 1
    side = cast(Side, match.side_of(letter.member_id))
    try:
        if incoming.fault:
            raise Refused(incoming.fault)
        request = read_request(incoming.text, clock.today())
        if request is None:
            is_private = phrases.TO_THE_SECRETARY.search(incoming.text)
            if is_private:
                league_replies.answer(letter.member, incoming, depth if may_refuse else None)
            if is_private and not _holds_a_move(incoming.text, match, side):
                return
            _require_current(letter, match)
            reply = read_reply(incoming.text, match.state, side)
            _act(
                match,
                side,
                replace(reply, greeting="") if is_private else reply,
                arrived_at,
                depth if may_refuse else None,
            )
            return
        league_replies.carry_out(letter.member, request, depth if may_refuse else None)
        # The rest was written for the secretary, so it is neither played nor shown to the opponent.
        if request.note and _holds_a_move(request.note, match, side):
            raise refusal("move_with_request")
    except Refused as refused:
        referred = referrals.refer(match, side, refused.ruling, arrived_at)
        if may_refuse:
            outbox.about_game(match, side, None, [Ruling("nothing_played"), refused.ruling, *referred], depth)


def _require_current(letter: Letter, match: Match) -> None:
    state = match.state
    # An offer, or the cut-off, moves a game on without changing what a move means.
    is_same = letter.ply == len(state.moves) and (state.phase == PLAYING or state.is_cut_off)
    if not is_same and letter.seq != state.seq:
        raise refusal("old_notice")


def _holds_a_move(text: str, match: Match, side: Side) -> bool:
    try:
        reply = read_reply(text, match.state, side)
    except Refused:
        return True
    return bool(reply.command or reply.offer)


def _act(before: Match, side: Side, reply: Reply, arrived_at: int, depth: int | None) -> None:
    """With no `depth`, only what changes the game is done and answered."""
    command, notes = reply.command or reply.offer, []
    if command is None and before.state.waits_for(side):
        raise _why_no_move(reply)
    if reply == Reply():
        raise refusal("nothing_found")
    fixture = terms.fixture_of(before.id)
    if command and fixture:
        terms.require_in_play(fixture.term)
    with all_or_nothing():
        match = before
        if reply.lines:
            notes.append(_keep_lines(before, side, reply, arrived_at))
        elif reply.drops_lines and conditionals.stored(before, before.player(side).id):
            conditionals.keep(before, side, before.state, ())
            notes.append(Ruling("conditionals_dropped"))
        if not (command or notes or depth):
            return
        if reply.greeting:
            match = _greet(match, side, reply.greeting, arrived_at, notes)
        if fixture and phrases.ABSENCE.search(reply.greeting):
            notes.append(Ruling("no_request_filed"))
        if command:
            match = play.apply(match, command, arrived_at, unmailed=side)
        # After the move, so that an answer which the opponent has prepared does not decline it unseen.
        if reply.command and reply.offer and _still_applies(reply.offer, match):
            match = play.apply(match, reply.offer, arrived_at, unmailed=side)
    if command is None and match.state.phase == FINISHED and not notes:
        # Thanks for the game need no receipt, and have no next notice to wait for.
        outbox.about_game(match, opponent(side), Topic.RESULTS, depth=depth or 0)
        return
    topic = None if notes or reply.held_back else _topic(match, side)
    notes += [Ruling("held_back", facts={"text": "\n".join(reply.held_back)})] if reply.held_back else []
    notes += game_letters.conditionals_played(before, match, command, side)
    outbox.about_game(
        match, side, topic, [*_receipt(before, match, command), *notes], 0 if command else depth or 0
    )


def _still_applies(offer: c.Offer | c.Decline, match: Match) -> bool:
    return match.state.phase == PLAYING and (isinstance(offer, c.Offer) or match.state.offer is not None)


def _why_no_move(reply: Reply) -> Refused:
    if reply.held_back:
        return refusal("move_only_mentioned", text="\n".join(reply.held_back))
    return refusal("say_resign" if phrases.CONCEDING.search(reply.greeting) else "no_move_found")


def _keep_lines(match: Match, side: Side, reply: Reply, arrived_at: int) -> Ruling:
    """Before the move is played, as the opponent may have an answer ready."""
    state = match.state
    for event in decide(state, reply.command, arrived_at) if reply.command else ():
        state = evolve(state, event)
    try:
        conditionals.keep(match, side, state, reply.lines)
    except Refused as refused:
        conditionals.keep(match, side, state, ())
        return refused.ruling
    return Ruling("conditionals_kept", facts={"count": len(reply.lines)})


def _greet(match: Match, side: Side, greeting: str, arrived_at: int, notes: list[Ruling]) -> Match:
    """A greeting that cannot be passed on whole does not cost the move."""
    if len(greeting) > MOST_IN_A_GREETING:
        notes.append(Ruling("greeting_cut", facts={"most": MOST_IN_A_GREETING}))
    try:
        return play.apply(
            match,
            c.Say(match.player(side).name, greeting[:MOST_IN_A_GREETING], side),
            arrived_at,
            unmailed=side,
        )
    except Refused as refused:
        notes.append(refused.ruling)
        return match


def _receipt(before: Match, after: Match, command: c.Command | None) -> list[Ruling]:
    said = [Ruling("greeting_passed", facts={"text": each.text}) for each in after.chat[len(before.chat) :]]
    if isinstance(command, c.Move):
        return [Ruling("move_received", facts={"ply": len(before.state.moves) + 1}), *said]
    return [Ruling("reply_received"), *said] if command else said


def _topic(match: Match, side: Side) -> Topic:
    if match.state.waits_for(side):
        return Topic.TURNS
    return Topic.RESULTS if match.state.phase == FINISHED else Topic.RECEIPTS
