"""Recording an event's winner, and the ranks that its own criteria give (Article 6)."""

from collections import Counter
from collections.abc import Iterable

from kiin.rulebooks.chushogi_ranks import criteria, official
from kiin.rulebooks.chushogi_ranks.history import Played
from kiin.rulebooks.chushogi_ranks.scale import level_of
from kiin.rulings import Ruling, refusal
from kiin.services import notices
from kiin.services.ranks import awarding, events, findings, history, tables
from kiin.services.ranks.units import director_unit, now, recorded
from kiin.storage.models import Member, OfficialResult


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
    event.winner, event.closed_at = leaders.get(winner_id or 0), now()
    event.save(update_fields=["winner", "closed_at"])
    ruling = Ruling("event_ended", facts={"event": event.name})
    if event.winner:
        ruling = Ruling("event_won", facts={"event": event.name, "name": event.winner.name})
    entrants = [entry.member_id for entry in table.entries]
    notices.send(entrants, recorded(officer, ruling))
    if event.approved_on:
        games = history.games(OfficialResult.objects.filter(board__event=event))
        for member_id, earned in earned_by_criteria(table, (game for _, game in games)).items():
            awarding.act(member_id, earned, officer).save()
    awarding.settle(entrants)
    return ruling


def earned_by_criteria(table: tables.Table, games: Iterable[Played]) -> dict[int, Ruling]:
    """Only games that count towards a rank are wins here (D18)."""
    event, found = table.event, {}
    wins = Counter(
        getattr(game, game.winner) for game in games if game.winner and not official.obstacle(game)
    )
    edition = history.edition(event.edition_number)
    for entry in table.entries:
        level, is_winner = level_of(entry.rank), entry.member == event.winner
        if earned := criteria.earned(
            edition, event.name, event.criteria, level, wins[entry.member_id], is_winner
        ):
            found[entry.member_id] = earned
    return found
