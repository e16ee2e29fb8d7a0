"""What two players write to each other is theirs, so officers see only the one message that is reported."""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from kiin.files.names import name_key
from kiin.referee.events import Said, Unsaid
from kiin.referee.match import Entry, Match
from kiin.rulings import Ruling, refusal
from kiin.services import clock, games, notices
from kiin.services.actions import optional_text
from kiin.services.conduct import moderators
from kiin.services.store import log, writer
from kiin.storage.models import Letter, Member, MessageKind, Remark, Report


class Message(NamedTuple):
    kind: MessageKind
    number: int
    author: str
    author_id: int | None
    text: str

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.number}"


def reportable(member: Member, match: Match) -> list[Message]:
    """What others wrote to this player, and is neither removed nor reported yet. Newest first."""
    if not match.side_of(member.id):
        raise refusal("not_your_game")
    remarks = Remark.objects.filter(record__source=match.id).select_related("author").order_by("id")
    written = [
        *(
            Message(MessageKind.CHAT, number, said.author, _author_of(said, match), said.text)
            for number, said in enumerate(match.chat)
        ),
        *(Message(MessageKind.REMARK, it.id, it.author.name, it.author_id, it.text) for it in remarks),
    ]
    reported = set(Report.objects.filter(member=member, game=match.id).values_list("kind", "number"))
    return [
        each
        for each in reversed(written)
        if each.text and each.author_id != member.id and (each.kind, each.number) not in reported
    ]


def report(member: Member, game_id: int, key: str, note: str) -> None:
    def unit() -> None:
        message = next((each for each in reportable(member, log.current(game_id)) if each.key == key), None)
        if message is None:
            raise refusal("nothing_to_report")
        Report.objects.create(
            member=member,
            written_by_id=message.author_id,
            game=games.find(game_id),
            kind=message.kind,
            number=message.number,
            text=message.text,
            note=optional_text(note),
        )
        notices.nudge(moderators.everybody())

    writer.run(unit)


def waiting_for(officer: Member) -> QuerySet[Report]:
    """Nobody judges their own words."""
    waiting = Report.objects.filter(is_open=True).exclude(written_by=officer)
    return waiting.select_related("member", "written_by").order_by("id")


def decide(officer: Member, report_id: int, *, is_removed: bool) -> None:
    """It closes every report of that message. The audit names its writer, and never has its text."""

    def unit() -> None:
        found = waiting_for(officer).filter(id=report_id).first()
        if found is None:
            raise refusal("report_decided")
        name = found.written_by.name if found.written_by else "–"
        act = Ruling(
            "message_removed" if is_removed else "message_left", facts={"name": name, "game": found.game_id}
        )
        moderators.record_act(officer, act)
        alike = Report.objects.filter(game=found.game_id, kind=found.kind, number=found.number, is_open=True)
        told = set(alike.values_list("member", flat=True))
        alike.update(is_open=False, text="", note="")
        if is_removed:
            _remove(found)
            told |= {found.written_by_id} if found.written_by_id else set()
        notices.send(told, act, found.game_id, topic=None)

    writer.run(unit)


def _remove(report: Report) -> None:
    if report.kind == MessageKind.REMARK:
        Remark.objects.filter(id=report.number).delete()
        return
    event = Unsaid(clock.wall(), report.number)
    log.append([Entry(event, log.current(report.game_id).after(event))])
    # The receipt of a move by mail quotes its greeting back to the writer.
    for letter in Letter.objects.filter(game=report.game_id, member=report.written_by_id).order_by("id"):
        others = [each for each in letter.rulings_data if each["facts"].get("text") != report.text]
        if others != letter.rulings_data:
            Letter.objects.filter(id=letter.id).update(rulings_data=others)


def _author_of(said: Said, match: Match) -> int | None:
    if said.side:
        return match.player(said.side).id
    key = name_key(said.author)
    officers = Member.objects.filter(Q(name_key=key) | Q(former_names=key)).order_by("id")
    return officers.values_list("id", flat=True).first()
