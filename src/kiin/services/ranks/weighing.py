"""What a revision would do to every rank. It only reads, so it runs outside the writer."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from kiin.presentation.changes import Change
from kiin.presentation.wording.titles import labels
from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.career import Career
from kiin.rulebooks.chushogi_ranks.rebuild import Rebuilt, rebuild
from kiin.rulebooks.chushogi_ranks.scale import LEVELS, level_of
from kiin.rulings import Ruling
from kiin.services.ranks import awarding, history, tenures
from kiin.services.ranks.history import TimedGame
from kiin.services.ranks.tenures import Held
from kiin.storage.models import Award, Event, Member, OfficialResult, RankAct, ResultCorrection


class Proposal(NamedTuple):
    """Nothing in it is saved yet, but for the `withdrawn` acts and the `events` that change their winner.

    New `games` have negative numbers. A rank that loses its basis stands (D16), but for the `redeclared`
    member, who keeps only what was awarded, and the `annulled` one, who keeps nothing unearned.
    """

    ruling: Ruling
    games: Sequence[TimedGame] = ()
    correction: ResultCorrection | None = None
    acts: Sequence[RankAct] = ()
    withdrawn: Sequence[RankAct] = ()
    events: Sequence[Event] = ()
    redeclared: int | None = None
    annulled: int | None = None
    told: Collection[int] = ()
    changes: Sequence[Change] = ()


class Plan(NamedTuple):
    """`levels` has the games whose players' ranks differ from those stored, and `ranks` such members.

    `tenures` are those of the members for whom others are stored.
    """

    proposal: Proposal
    levels: dict[int, tuple[int, int]]
    ranks: dict[int, str]
    tenures: dict[int, list[Held]]
    standing: list[RankAct]
    flagged: list[RankAct]
    reviews: list[RankAct]
    awards: list[Award]
    annulled_awards: list[int]
    changes: list[Change]


def weigh(proposal: Proposal) -> Plan:
    games = [*history.games(OfficialResult.objects.all(), proposal.correction), *proposal.games]
    gone = [each.id for each in proposal.withdrawn]
    acts = [*history.granting().exclude(id__in=gone), *proposal.acts]
    events = [
        *Event.objects.exclude(id__in=[each.id for each in proposal.events if each.id]),
        *proposal.events,
    ]
    awarded = set(Award.objects.values_list("member", "rank"))
    people = Member.objects.only("name", "chushogi_rank").in_bulk()

    floors = {key: member.chushogi_rank for key, member in people.items()}
    if proposal.redeclared:
        earned = (rank for key, rank in awarded if key == proposal.redeclared)
        floors[proposal.redeclared] = max(earned, key=level_of, default="")
    if proposal.annulled:
        floors[proposal.annulled] = ""
    standing: list[RankAct] = []
    while True:
        rebuilt = rebuild(people, history.in_order(games, [*acts, *standing], events))
        fallen = {key: rank for key, rank in floors.items() if rebuilt.careers[key].level < level_of(rank)}
        if not fallen:
            break
        standing += awarding.standing_acts(fallen)

    careers = rebuilt.careers
    ranks = {key: each.rank for key, each in careers.items() if each.rank != people[key].chushogi_rank}
    # One rank that stands may bear out another.
    flagged = [each for each in standing if is_unfounded(careers[each.member_id], each.rank)]
    reviews = _reviews(rebuilt, people)
    changes = [
        *proposal.changes,
        *(Change(people[key].name, labels.RANK, people[key].chushogi_rank, to) for key, to in ranks.items()),
        *(Change(people[each.member_id].name, labels.RANK, each.rank, _flag(each)) for each in flagged),
        *(Change(people[each.member_id].name, labels.REVIEW, None, Ruling("now_open")) for each in reviews),
    ]
    levels = {game.number: now for _, game in games if (now := rebuilt.levels[game.number]) != game.levels}
    awards = [each for key, career in careers.items() for each in awarding.new_awards(key, career, awarded)]
    held, above = tenures.differing(careers), _above(proposal, careers)
    return Plan(proposal, levels, ranks, held, standing, flagged, reviews, awards, above, changes)


def is_unfounded(career: Career, rank: str) -> bool:
    return any(each.ruling == grants.standing(rank) for each in career.promotions)


def _flag(standing: RankAct) -> Ruling:
    return Ruling("stands_flagged", facts={"rank": standing.rank})


def _reviews(rebuilt: Rebuilt, people: dict[int, Member]) -> list[RankAct]:
    opened = set(RankAct.objects.filter(code=awarding.REVIEW_DUE).values_list("member", flat=True))
    return [
        awarding.act(key, awarding.review_due(people[key]))
        for key, career in rebuilt.careers.items()
        if key not in opened and (file := career.file(rebuilt.edition)) and file.is_ready
    ]


def _above(proposal: Proposal, careers: dict[int, Career]) -> list[int]:
    if not proposal.annulled:
        return []
    held = Award.objects.filter(member=proposal.annulled)
    return [award.id for award in held if LEVELS[award.rank] > careers[proposal.annulled].level]
