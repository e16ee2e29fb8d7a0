"""Recording an event's winner, and the ranks that its own criteria give (Article 6)."""

from collections import defaultdict
from itertools import takewhile

from msgspec.structs import replace

from kiin.rulebooks.chushogi_ranks import criteria, official
from kiin.rulebooks.chushogi_ranks.history import Played
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.scale import level_of
from kiin.rulings import Ruling, refusal
from kiin.services import notices
from kiin.services.ranks import awarding, events, findings, history, tables
from kiin.services.ranks.units import director_unit, moment_on, recorded, require_disinterest
from kiin.storage.models import EventEntry, Member, OfficialResult, ResultCorrection


@director_unit
def close(officer: Member, event_id: int, winner_id: int | None) -> Ruling:
    table = tables.table(events.require_open(events.find(event_id)))
    event = table.event
    if not table.is_over:
        raise refusal("games_unsettled")
    if findings.waiting().filter(result__board__event=event).exists():
        raise refusal("cases_undecided")
    leaders = {leader.id: leader for leader in table.leaders()}
    if leaders and winner_id not in leaders:
        raise refusal("not_the_winner")
    event.winner = leaders.get(winner_id or 0)
    given = promotions(as_played(table), event.winner)
    require_disinterest(officer, event.winner_id or 0, *(member.id for member, _ in given))
    event.closed_on = max(result.day for seat in table.seats for result in seat.results)
    event.closed_at = moment_on(event.closed_on)
    event.save(update_fields=["winner", "closed_on", "closed_at", "dan_entrants", "approved_on"])
    EventEntry.objects.bulk_update(table.entries, ["rank"])
    ruling = Ruling("event_ended", facts={"event": event.name})
    if event.winner:
        ruling = Ruling("event_won", facts={"event": event.name, "name": event.winner.name})
    entrants = [entry.member_id for entry in table.entries]
    notices.send(entrants, recorded(officer, ruling))
    for member, earned in given:
        act = awarding.act(member.id, earned, officer)
        act.day, act.at = event.closed_on, event.closed_at
        act.save()
    awarding.settle(entrants)
    return ruling


def as_played(table: tables.Table) -> tables.Table:
    """Of an event that is over, with the ranks and the approval that held at its first game (D11, D14).

    A meeting may be entered long after it was played. Nothing is saved.
    """
    event = table.event
    results = [result for seat in table.seats for result in seat.results]
    if event.is_online:
        return table
    own, entrants = {result.id for result in results}, [entry.member_id for entry in table.entries]
    before = takewhile(
        lambda each: not (isinstance(each, Played) and each.number in own), history.happenings(entrants)
    )
    careers = rebuild(entrants, before).careers
    for entry in table.entries:
        entry.rank = careers[entry.member_id].rank
    event.dan_entrants = table.dan_entrants
    if event.approved_on and event.approved_on > min(result.day for result in results):
        event.approved_on = None
    return table


def promotions(
    table: tables.Table, winner: Member | None, proposed: ResultCorrection | None = None
) -> list[tuple[Member, Ruling]]:
    """What the event's own criteria give. Only games that count towards a rank are wins here (D18)."""
    event = table.event
    if not event.approved_on:
        return []
    wins = defaultdict(list)
    for _, game in history.games(OfficialResult.objects.filter(board__event=event), proposed):
        if game.winner and not official.obstacle(game):
            wins[getattr(game, game.winner)].append(game.number)
    edition, given = history.edition(event.edition_number), []
    for entry in table.entries:
        level, won = level_of(entry.rank), wins[entry.member_id]
        if earned := criteria.earned(
            edition, event.name, event.criteria, level, len(won), entry.member == winner
        ):
            # Two events may have one name.
            proved = criteria.with_proof(earned, won)
            given.append((entry.member, replace(proved, facts={**proved.facts, "event_id": event.id})))
    return given
