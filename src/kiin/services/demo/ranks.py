"""The demo's chu shogi: a meeting that is over, and a correspondence tournament in play."""

from datetime import timedelta

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.rulebooks.chushogi_ranks import history, pairing
from kiin.services import clock
from kiin.services.ranks import awarding, closing, conferring, events, results, rounds, tables
from kiin.services.store import writer
from kiin.storage.models import Event, How, Member

_RANKS = ("1級", "4級", "七段", "二段", "初段", "")
_SERIES = "獅子杯（架空）"


def fill(director: Member, people: list[Member]) -> None:
    """The director is the first of the people, and the third is the senior among them."""
    held = [(member.id, rank) for member, rank in zip(people, _RANKS, strict=True) if rank]

    def bring_ranks() -> None:
        awarding.note_ranks_brought(held)
        awarding.settle([member_id for member_id, _ in held])

    writer.run(bring_ranks)
    day = clock.today() - timedelta(days=40)
    with clock.pretending(day):
        meeting = _open(director, 1, history.MEETING, people)
        for _ in people[1:]:
            _pair(director, meeting, 0, rounds.Choice())
            for seat in tables.table(events.find(meeting.id)).last_round:
                winner: Side = BLACK if seat.board.id % 3 else WHITE
                results.enter(director, seat.board.id, 0, results.Report(winner, How.PLAYED, day))
        closing.close(director, meeting.id, tables.table(events.find(meeting.id)).leaders()[0].id)
    newcomer = people[-1].name
    with clock.pretending(day + timedelta(days=20)):
        conferring.certify(people[2], newcomer, "初段")
    foul = results.Report(BLACK, How.FOUL, clock.today())
    results.enter_single(director, (newcomer, people[3].name), "平手", history.MEETING, "例会（架空）", foul)
    _pair(director, _open(director, 2, history.CORRESPONDENCE, people[:4]), 30, rounds.Choice())


def _open(director: Member, number: int, kind: history.Kind, people: list[Member]) -> Event:
    event = events.open_event(director, _SERIES, number, f"第{number}回 {_SERIES}", kind, pairing.ROUND_ROBIN)
    for member in people:
        events.set_entered(director, event.id, member.name, is_entered=True)
    return event


def _pair(director: Member, event: Event, days: int, choice: rounds.Choice) -> None:
    table, last_day = tables.table(events.find(event.id)), clock.today() + timedelta(days=days)
    rounds.pair(director, event.id, rounds.fingerprint(table), last_day, [choice] * len(rounds.draw(table)))
