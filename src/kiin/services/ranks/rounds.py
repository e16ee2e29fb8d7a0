"""Pairing an event's rounds, starting their online games, and keeping or extending their deadlines."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from kiin.catalogue import CHUSHOGI, book_for
from kiin.games.protocol import BLACK
from kiin.referee.commands import Expire, Extend
from kiin.referee.state import PLAYING
from kiin.referee.terms import CORRESPONDENCE, Proposal, Terms
from kiin.rulebooks.chushogi_ranks import pairing
from kiin.rulebooks.chushogi_ranks.scale import EVEN_GAME, check_handicap, level_of
from kiin.rulings import Fact, Ruling, refusal
from kiin.services import clock, notices, play, starting
from kiin.services.ranks import events, tables
from kiin.services.ranks.units import director_unit, recorded
from kiin.services.store import log
from kiin.storage.models import Board, Event, EventEntry, Member

Pair = tuple[Member | None, Member | None]

LONGEST = timedelta(days=366)


class Choice(NamedTuple):
    """With no `white` named, the draw's sides stand, except that the higher rank gives any handicap."""

    handicap: str = EVEN_GAME
    white: int | None = None


def draw(table: tables.Table) -> list[Pair]:
    """Black and White on each board of the next round. One who has a bye comes first. Raises Refused."""
    event, seeds = table.event, [entry.member for entry in table.entries]
    if len(seeds) < 2:
        raise refusal("too_few_entrants")
    if not table.may_pair:
        raise refusal("games_unsettled" if event.rounds_paired < table.rounds else "all_rounds_paired")
    if event.system == pairing.ROUND_ROBIN:
        pairs = pairing.round_robin(seeds, event.rounds_paired + 1)
    elif event.rounds_paired:
        pairs = pairing.neighbours([seat.victor for seat in table.last_round])
    else:
        pairs = pairing.neighbours(pairing.bracket(seeds))
    return [(black, white) if black else (white, None) for black, white in pairs]


def fingerprint(table: tables.Table) -> str:
    players = (str(player.id if player else 0) for pair in draw(table) for player in pair)
    return "-".join([str(table.event.rounds_paired), *players])


@director_unit
def pair(officer: Member, event_id: int, seen: str, last_day: date, choices: Sequence[Choice]) -> Ruling:
    """`choices` has one for each board of the draw whose fingerprint was `seen`."""
    table = tables.table(events.find(event_id))
    event = table.event
    if seen != fingerprint(table):
        raise refusal("draw_changed")
    if event.is_online and last_day < clock.today():
        raise refusal("deadline_past")
    if not event.rounds_paired:
        EventEntry.objects.bulk_update(table.entries, ["rank"])
        event.dan_entrants = table.dan_entrants
    pairs = draw(table)
    event.rounds_paired += 1
    event.save(update_fields=["rounds_paired", "dan_entrants"])
    for (black, white), choice in zip(pairs, choices, strict=True):
        board = Board(
            event=event, round=event.rounds_paired, last_day=last_day, black=black, handicap=EVEN_GAME
        )
        if black and white:
            check_handicap(choice.handicap)
            black, white = _seated(black, white, choice)
            board.black, board.white, board.handicap = black, white, choice.handicap
            if event.is_online:
                board.game_id = starting.start(_terms(choice.handicap, last_day), black, white).id
        board.save()
    facts: dict[str, Fact] = {
        "event": event.name,
        "round": event.rounds_paired,
        "last_day": last_day.isoformat(),
    }
    ruling = recorded(officer, Ruling("round_paired", facts=facts))
    notices.send([player.id for both in pairs for player in both if player], ruling)
    return ruling


@director_unit
def extend(officer: Member, event_id: int, number: int, last_day: date) -> Ruling:
    """The round's games that were cut off go on, unless a director has settled them."""
    event = events.require_open(events.find(event_id))
    waiting = unsettled(event, number)
    earliest, latest = extension_range(waiting)
    if not earliest <= last_day <= latest:
        raise refusal("extension_out_of_range", first_day=str(earliest), last_day=str(latest))
    event.boards.filter(round=number).update(last_day=last_day)
    for match in (log.current(board.game_id) for board in waiting if board.game_id):
        if match.state.outcome is None or match.state.is_cut_off:
            play.apply(match, Extend(_ends_at(last_day)), clock.wall())
    ruling = Ruling("round_extended", facts={"event": event.name, "round": number, "last_day": str(last_day)})
    told = [each for board in waiting for each in (board.black_id, board.white_id) if each]
    notices.send(told, recorded(officer, ruling))
    return ruling


def extension_range(waiting: Sequence[Board]) -> tuple[date, date]:
    """A last day cannot be brought forward again, so a slip in the year is refused."""
    earliest = max(clock.today(), waiting[0].last_day + timedelta(days=1))
    return earliest, earliest + LONGEST


def unsettled(event: Event, number: int) -> list[Board]:
    """The boards of this round that have no result yet. Raises Refused if there are none."""
    seats = tables.seats(event.boards.filter(round=number))
    if boards := [seat.board for seat in seats if not seat.is_settled]:
        return boards
    raise refusal("nothing_to_extend")


def catch_up() -> None:
    """Part of a unit. Cuts off the games whose last day has passed."""
    overdue = Board.objects.filter(game__phase=PLAYING, last_day__lt=clock.today())
    for game_id, last_day in list(overdue.values_list("game", "last_day")):
        play.apply(log.current(game_id), Expire(), _ends_at(last_day))


def _seated(black: Member, white: Member, choice: Choice) -> tuple[Member, Member]:
    if choice.white:
        is_turned = choice.white == black.id
    else:
        is_turned = choice.handicap != EVEN_GAME and level_of(black.chushogi_rank) > level_of(
            white.chushogi_rank
        )
    return (white, black) if is_turned else (black, white)


def _terms(handicap: str, last_day: date) -> Terms:
    proposal = Proposal(CHUSHOGI, False, CORRESPONDENCE, {"handicap": handicap}, BLACK)
    return replace(book_for(proposal).pair(proposal, None, None).terms, ends_at=_ends_at(last_day))


def _ends_at(last_day: date) -> int:
    return clock.start_of(last_day + timedelta(days=1))
