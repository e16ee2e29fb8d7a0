"""Flags for silence and lateness, and the secretary's answer to them short of a sanction (Article 17)."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from kiin.rulebooks.postal_league import clauses, silence
from kiin.rulebooks.postal_league.table import PLAYING
from kiin.rulings import Fact, Ruling, refusal
from kiin.services import clock
from kiin.services.league import decisions, requests, terms
from kiin.services.league.pasts import STOPPAGE
from kiin.services.league.progress import progress
from kiin.services.league.units import secretary_unit
from kiin.storage.models import Entrance, Member, Request, RequestKind, Term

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
    def is_stoppage(self) -> bool:
        return any(flag.ruling.clause == clauses.STOPPAGE for flag in self.flags)


def cases(term: Term) -> list[Case]:
    turns: defaultdict[int, list[silence.Turn]] = defaultdict(list)
    opponents = {}
    for game in progress(term, terms.fixtures(term)):
        black, white = game.fixture.black, game.fixture.white
        for player, other in ((black, white), (white, black)):
            turns[player.id] += game.turns_of(player)
            opponents[player.id, game.fixture.game_id] = other
    asked, answered, found = list(requests.made_in(term)), _answered(term), []
    for player in terms.players(term).filter(status=PLAYING):
        own = [each for each in asked if each.entrance_id == player.id]
        raised = silence.flags(term.edition, turns[player.id], _pauses(own), clock.today())
        if flags := [flag for flag in raised if (player.member_id, _key(flag)) not in answered]:
            waits = sorted({wait for flag in flags for wait in flag.evidence}, key=_oldest_first)
            evidence = [Evidence(opponents[player.id, wait.turn.game], wait) for wait in waits]
            found.append(
                Case(player, flags, evidence, [each for each in own if each.kind == RequestKind.DELAY])
            )
    return found


def case_of(entrance: Entrance) -> Case | None:
    return next((case for case in cases(entrance.term) if case.entrance == entrance), None)


@secretary_unit
def answer(officer: Member, entrance_id: int, *, is_recorded: bool, reason: str = "") -> Ruling:
    """Dismisses a player's flags, or puts a stoppage on record, which warns at their next two entries."""
    entrance = terms.player(entrance_id)
    term, case = terms.require_in_play(entrance.term), case_of(entrance)
    if case is None or (is_recorded and not case.is_stoppage):
        raise refusal("flag_gone")
    facts: dict[str, Fact] = {
        "name": entrance.name,
        "term": term.number,
        "flags": " ".join(map(_key, case.flags)),
    }
    ruling = Ruling(STOPPAGE if is_recorded else _DISMISSED, case.flags[0].ruling.clause, facts, ("L17",))
    decisions.about_member(term, entrance.member, ruling, officer, reason)
    return ruling


def _pauses(asked: list[Request]) -> list[silence.Pause]:
    return [
        silence.Pause(each.first_day, each.last_day)
        for each in asked
        if each.kind == RequestKind.PAUSE and each.is_approved and each.first_day and each.last_day
    ]


def _oldest_first(wait: silence.Wait) -> tuple[date, int]:
    return wait.turn.began, wait.turn.game


def _key(flag: silence.Flag) -> str:
    return f"{flag.ruling.code}:{flag.since}"


def _answered(term: Term) -> set[tuple[int | None, str]]:
    answers = term.decisions.filter(code__in=(STOPPAGE, _DISMISSED))
    return {(each.member_id, key) for each in answers for key in str(each.ruling.facts["flags"]).split()}
