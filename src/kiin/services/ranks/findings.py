"""Submitted records, and a director's decision on a faulty one or on a foul (Articles 4 and 5(9))."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from msgspec import to_builtins

from kiin.files import rank_records
from kiin.files.record_file import read_record_data
from kiin.records.protocol import Fault, Replay, Unreadable
from kiin.rulebooks.chushogi_ranks import clauses, official
from kiin.rulebooks.chushogi_ranks.history import ACCEPTED, NONE, REJECTED, WAITING, Played
from kiin.rulings import Ruling, refusal
from kiin.services import members, notices, officers
from kiin.services.actions import optional_text
from kiin.services.ranks import counting, history
from kiin.services.ranks.units import director_unit, now, recorded, require_disinterest
from kiin.services.store import writer
from kiin.storage.models import Finding, Member, OfficialResult, Role, Subject

_DECISIONS = {
    Subject.FOUL: (clauses.FOULS, "foul_counted", "foul_not_counted"),
    Subject.RECORD: (clauses.OFFICIAL_GAMES, "record_counted", "record_not_counted"),
}


class Record(NamedTuple):
    name: str
    data: bytes
    replay: Replay


def read(name: str, data: bytes) -> Record:
    """Replays it, which is kept out of the writer. Raises Unreadable."""
    replay = rank_records.only_game(read_record_data(name, data))
    if isinstance(replay, Fault):
        raise Unreadable(replay.code, replay.line, **replay.facts)
    return Record(name, data, replay)


def result(result_id: int) -> OfficialResult:
    found = OfficialResult.objects.select_related("black", "white", "board").filter(id=result_id).first()
    if found is None:
        raise refusal("no_such_result")
    return found


def waiting() -> QuerySet[Finding]:
    """Oldest first."""
    later = Finding.objects.filter(
        result=OuterRef("result"), subject=OuterRef("subject"), id__gt=OuterRef("id")
    )
    undecided = Finding.objects.filter(~Exists(later), state=WAITING).defer("file")
    return undecided.select_related("result__black", "result__white").order_by("id")


def takes_record(found: OfficialResult, game: Played) -> bool:
    """A first one, or one that corrects a slip in a record that has not been decided on."""
    return found.game_id is None and not game.is_by_default and game.record in (NONE, WAITING)


def submit(member: Member, result_id: int, record: Record) -> Ruling:
    """By a director, or by a player whose game does not count without it."""

    def unit() -> Ruling:
        found = result(result_id)
        if not is_players_to_submit(member, history.played(found)):
            officers.require(member, Role.DIRECTOR)
        ruling = attach(member, found, record)
        counting.settle(found)
        return ruling

    return writer.run(unit)


def is_players_to_submit(member: Member, game: Played) -> bool:
    """Otherwise a loser could hold up a game that counts, by handing in a bad record."""
    return member.id in (game.black, game.white) and official.obstacle(game) is not None


def attach(member: Member, found: OfficialResult, record: Record) -> Ruling:
    """Part of a unit."""
    game = history.played(found)
    if not takes_record(found, game):
        raise refusal("record_not_wanted")
    last = found.findings.filter(subject=Subject.RECORD).order_by("id").last()
    if last and bytes(last.file or b"") == record.data:
        return last.ruling
    key = rank_records.moves_key(record.replay)
    is_copy = Finding.objects.filter(moves_key=key).exclude(result=found).exists()
    fault = rank_records.fault_in(record.replay, game, is_copy=is_copy)
    if game.foul == NONE and rank_records.shows_foul(record.replay, game):
        counting.refer_foul(found)
    code = "record_faulty" if fault else "record_sound"
    ruling = Ruling(code, clauses.OFFICIAL_GAMES, {"moves": record.replay.moves})
    Finding.objects.create(
        result=found,
        subject=Subject.RECORD,
        state=WAITING if fault else ACCEPTED,
        ruling_data=to_builtins(ruling),
        file_name=record.name,
        file=record.data,
        moves_key=key,
        fault_data=to_builtins(fault),
        by=member,
        at=now(),
    )
    notices.nudge(members.holding(Role.DIRECTOR))
    return ruling


@director_unit
def decide(officer: Member, finding_id: int, *, counts: bool, reason: str = "") -> Ruling:
    """A game that is upheld counts from its own date (D13)."""
    finding = waiting().filter(id=finding_id).first()
    if finding is None:
        raise refusal("nothing_to_decide")
    found = finding.result
    require_disinterest(officer, found.black_id, found.white_id)
    clause, upheld, struck = _DECISIONS[Subject(finding.subject)]
    ruling = Ruling(upheld if counts else struck, clause, {"officer": officer.name, "result": found.id})
    Finding.objects.create(
        result=found,
        subject=finding.subject,
        state=ACCEPTED if counts else REJECTED,
        ruling_data=to_builtins(recorded(officer, ruling)),
        reason=optional_text(reason),
        by=officer,
        at=now(),
    )
    notices.send([found.black_id, found.white_id], ruling, found.game_id)
    counting.settle(found)
    return ruling
