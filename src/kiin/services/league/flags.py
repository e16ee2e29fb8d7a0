"""Flags for silence and lateness, and the secretary's answer to them short of a sanction (Article 17)."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet

from kiin.rulebooks.postal_league import clauses, silence
from kiin.rulebooks.postal_league.table import PLAYING
from kiin.rulings import Fact, Ruling, refusal
from kiin.services import clock
from kiin.services.league import decisions, requests, terms
from kiin.services.league.pasts import STOPPAGE
from kiin.services.league.progress import progress
from kiin.services.league.units import secretary_unit
from kiin.services.mail import deliveries
from kiin.storage.models import Entrance, Fixture, Letter, Member, Request, RequestKind, Term

_DISMISSED = "flag_dismissed"


class Evidence(NamedTuple):
    opponent: Entrance
    wait: silence.Wait


class Case(NamedTuple):
    """A player's flags that the secretary has not answered. `notices` are the delays that they reported."""

    entrance: Entrance
    flags: list[silence.Flag]
    evidence: list[Evidence]
    notices: list[Request]

    @property
    def undelivered(self) -> QuerySet[Letter]:
        """Our own notices of these games that have not reached the player."""
        games = {each.wait.turn.game for each in self.evidence}
        since = clock.start_of(self.evidence[0].wait.turn.began)
        return deliveries.undelivered().filter(
            member=self.entrance.member_id, game__in=games, made_at__gte=since
        )

    @property
    def is_stoppage(self) -> bool:
        return any(flag.ruling.clause == clauses.STOPPAGE for flag in self.flags)

    @property
    def keys(self) -> str:
        return " ".join(map(_key, self.flags))


def cases(term: Term) -> list[Case]:
    return _cases(term, terms.players(term), terms.fixtures(term))


def case_of(entrance: Entrance) -> Case | None:
    return next(iter(_cases(entrance.term, [entrance], terms.fixtures_of(entrance))), None)


@secretary_unit
def answer(officer: Member, entrance_id: int, *, is_recorded: bool, reason: str = "") -> Ruling:
    """Dismisses a player's flags, or puts a stoppage on record, which warns at their next two entries."""
    entrance = terms.player(entrance_id)
    term, case = terms.require_in_play(entrance.term), case_of(entrance)
    if case is None or (is_recorded and not case.is_stoppage):
        raise refusal("flag_gone")
    facts: dict[str, Fact] = {"name": entrance.name, "term": term.number, "flags": case.keys}
    ruling = Ruling(STOPPAGE if is_recorded else _DISMISSED, case.flags[0].ruling.clause, facts, ("L17",))
    decisions.about_member(term, entrance.member, ruling, officer, reason)
    return ruling


def _cases(term: Term, players: Iterable[Entrance], fixtures: Iterable[Fixture]) -> list[Case]:
    turns: defaultdict[int, list[silence.Turn]] = defaultdict(list)
    opponents = {}
    for game in progress(term, fixtures):
        black, white = game.fixture.black, game.fixture.white
        for player, other in ((black, white), (white, black)):
            turns[player.id] += game.turns_of(player)
            opponents[player.id, game.fixture.game_id] = other
    asked, answered, found = list(requests.made_in(term)), _answered(term), []
    for player in (each for each in players if each.status == PLAYING):
        own = [each for each in asked if each.entrance_id == player.id]
        if flags := _unanswered(term, turns[player.id], requests.pauses(own), answered[player.member_id]):
            waits = sorted({wait for flag in flags for wait in flag.evidence}, key=_oldest_first)
            evidence = [Evidence(opponents[player.id, wait.turn.game], wait) for wait in waits]
            found.append(
                Case(player, flags, evidence, [each for each in own if each.kind == RequestKind.DELAY])
            )
    return found


def _unanswered(
    term: Term, turns: list[silence.Turn], pauses: list[silence.Pause], answered: dict[str, date]
) -> list[silence.Flag]:
    """A silence that outlasts its leg stays flagged. One that goes on after an answer is flagged again."""
    edition, today = term.edition, clock.today()
    raised = [(flag, today) for flag in silence.flags(edition, turns, pauses, today)]
    for leg in term.legs[: term.legs_closed]:
        raised += [
            (flag, leg.last_day) for flag in silence.silences_cut_off(edition, turns, pauses, leg.last_day)
        ]
    return [
        flag
        for flag, until in raised
        if _key(flag) not in answered
        or (
            flag.ruling.clause == clauses.STOPPAGE
            and silence.counted_days(answered[_key(flag)], until, pauses) >= edition.silent_days_in_one_game
        )
    ]


def _oldest_first(wait: silence.Wait) -> tuple[date, int]:
    return wait.turn.began, wait.turn.game


def _key(flag: silence.Flag) -> str:
    return f"{flag.ruling.code}:{flag.since}"


def _answered(term: Term) -> defaultdict[int | None, dict[str, date]]:
    """For each member, the last day on which each flag was answered."""
    found: defaultdict[int | None, dict[str, date]] = defaultdict(dict)
    for each in term.decisions.filter(code__in=(STOPPAGE, _DISMISSED)).order_by("id"):
        found[each.member_id] |= dict.fromkeys(str(each.ruling.facts["flags"]).split(), each.day)
    return found
