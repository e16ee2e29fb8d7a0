"""What a corrected result does to its event: the places, the winner, and the ranks by its criteria."""

from kiin.files.names import name_key
from kiin.presentation.changes import Change
from kiin.rulebooks.chushogi_ranks.pairing import KNOCK_OUT
from kiin.rulings import Ruling, refusal
from kiin.services import members
from kiin.services.ranks import awarding, closing, events, tables
from kiin.services.ranks.units import require_disinterest
from kiin.services.ranks.weighing import Proposal
from kiin.storage.models import Board, Member, RankAct


def in_its_event(officer: Member, proposal: Proposal, board: Board, champion: str) -> Proposal:
    """Rounds that were paired from the old result stand."""
    event = board.event
    before, after = tables.table(event), tables.table(event, proposal.correction)
    changes = [] if event.system == KNOCK_OUT else _places(before, after)
    if not event.closed_at:
        return proposal._replace(changes=changes)
    old, new = event.winner, _winner(after, champion)
    if new != old:
        changes += title_changes(event.name, old.name if old else None, new.name if new else None)
        event.winner = new
        told = {*proposal.told, *(entry.member_id for entry in after.entries)}
        proposal = proposal._replace(events=[event], told=told)
    proposal = proposal._replace(changes=changes)
    return _with_criteria(officer, proposal, after) if event.approved_on else proposal


def of_imported(officer: Member, event_id: int, name: str) -> Proposal:
    """With a blank name, the event had no winner."""
    event = events.find(event_id)
    if event.system:
        raise refusal("winner_follows_results")
    old, new = event.winner, members.named(name) if name else None
    if old == new:
        raise refusal("result_unchanged")
    told = [each.id for each in (old, new) if each]
    require_disinterest(officer, *told)
    event.winner = new
    changes = title_changes(event.name, old.name if old else None, new.name if new else None)
    return Proposal(
        Ruling("champion_corrected", facts={"event": event.name}), events=[event], told=told, changes=changes
    )


def title_changes(event: str, old: str | None, new: str | None) -> list[Change]:
    what, title = Ruling("title_of", facts={"event": event}), Ruling("champion")
    moves = ((old, title, None), (new, None, title))
    return [Change(name, what, before, after) for name, before, after in moves if name]


def _places(before: tables.Table, after: tables.Table) -> list[Change]:
    what = Ruling("place_in", facts={"event": before.event.name})
    places = {line.entry.id: line.place for line in before.lines()}
    return [
        Change(line.entry.member.name, what, places[line.entry.id], line.place)
        for line in after.lines()
        if places[line.entry.id] != line.place
    ]


def _winner(table: tables.Table, champion: str) -> Member | None:
    leaders = table.leaders()
    for leader in leaders:
        if leader.name_key == name_key(champion):
            return leader
    if table.event.winner in leaders:
        return table.event.winner
    if len(leaders) > 1:
        raise refusal("choose_the_champion", names=", ".join(each.name for each in leaders))
    return leaders[0] if leaders else None


def _with_criteria(officer: Member, proposal: Proposal, table: tables.Table) -> Proposal:
    event = table.event
    earned = {
        member.id: ruling for member, ruling in closing.promotions(table, event.winner, proposal.correction)
    }
    entrants = [entry.member_id for entry in table.entries]
    granted = RankAct.objects.filter(code="criteria_met", member__in=entrants)
    held = {each.member_id: each for each in granted if each.ruling.facts["event_id"] == event.id}
    acts = [
        awarding.act(member_id, ruling, officer)
        for member_id, ruling in earned.items()
        if member_id not in held or held[member_id].ruling != ruling
    ]
    for act in acts:
        act.day, act.at = event.closed_on, event.closed_at
    return proposal._replace(
        acts=acts, withdrawn=[each for key, each in held.items() if earned.get(key) != each.ruling]
    )
