"""Flags for silence and lateness, and the secretary's answer to them short of a sanction (Article 17)."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from django.db.models import F, Q
from django.db.models.functions import Coalesce

from kiin.rulebooks.postal_league import clauses, silence
from kiin.rulebooks.postal_league.table import PLAYING
from kiin.rulings import Fact, Ruling, refusal
from kiin.services import clock
from kiin.services.league import decisions, pace, requests, terms
from kiin.services.league.pasts import STOPPAGE
from kiin.services.league.progress import progress
from kiin.services.league.units import secretary_unit
from kiin.services.mail import deliveries
from kiin.storage.models import Entrance, Letter, Member, Request, RequestKind, Term

_DISMISSED = "flag_dismissed"


class Evidence(NamedTuple):
    opponent: Entrance
    wait: silence.Wait


class Case(NamedTuple):
    """A player's flags that the secretary has not answered. `notices` are the delays that they reported.

    `undelivered` is our own latest notice of these games that has not reached the player.
    """

    entrance: Entrance
    flags: list[silence.Flag]
    evidence: list[Evidence]
    notices: list[Request]
    undelivered: Letter | None

    @property
    def is_stoppage(self) -> bool:
        return any(flag.ruling.clause == clauses.STOPPAGE for flag in self.flags)

    @property
    def keys(self) -> str:
        return " ".join(map(_key, self.flags))


def cases(term: Term) -> list[Case]:
    return _cases(term, _suspects(term))


def case_of(entrance: Entrance) -> Case | None:
    return next(iter(_cases(entrance.term, [entrance.id])), None)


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


def _suspects(term: Term) -> set[int]:
    """Every flag rests on a long turn that no move has ended, or on several that were slowly answered."""
    edition = term.edition
    long = pace.least_time_for(min(edition.silent_days_in_all, edition.silent_days_in_one_game))
    fixtures = term.fixtures.alias(waited=Coalesce("ended_at", clock.wall()) - F("turn_began_at"))
    silent = fixtures.filter(waited__gte=long).values_list("black", "white", "moves")
    slow = Counter(
        players[answer.ply % 2]
        for *players, kept in fixtures.filter(has_slow_answer=True).values_list(
            "black", "white", "answers_data"
        )
        for answer in map(pace.Answer._make, kept)
        if answer.is_slow(edition)
    )
    late = {player for player, count in slow.items() if count >= edition.late_episodes}
    return late | {players[moves % 2] for *players, moves in silent}


def _cases(term: Term, entrance_ids: Collection[int]) -> list[Case]:
    turns: defaultdict[int, list[silence.Turn]] = defaultdict(list)
    opponents = {}
    theirs = term.fixtures.filter(Q(black__in=entrance_ids) | Q(white__in=entrance_ids))
    for game in progress(term, theirs.order_by("leg", "game")):
        black, white = game.fixture.black_id, game.fixture.white_id
        for player, other in ((black, white), (white, black)):
            if player in entrance_ids:
                turns[player] += game.turns_of(player)
                opponents[player, game.fixture.game_id] = other
    met = term.entrances.filter(id__in={*turns, *opponents.values()}).order_by("class_number", "seed")
    seats = {seat.id: seat for seat in met}
    asked: defaultdict[int, list[Request]] = defaultdict(list)
    for request in requests.made_in(term).filter(entrance__in=entrance_ids):
        asked[request.entrance_id].append(request)
    players = [seat for seat in seats.values() if seat.id in turns and seat.status == PLAYING]
    answered, letters, found = _answered(term), _undelivered(players), []
    for seat in players:
        own = asked[seat.id]
        if flags := _unanswered(term, turns[seat.id], requests.pauses(own), answered[seat.member_id]):
            waits = sorted({wait for flag in flags for wait in flag.evidence}, key=_oldest_first)
            evidence = [Evidence(seats[opponents[seat.id, wait.turn.game]], wait) for wait in waits]
            delays = [each for each in own if each.kind == RequestKind.DELAY]
            found.append(Case(seat, flags, evidence, delays, _about(waits, letters[seat.member_id])))
    return found


def _undelivered(players: list[Entrance]) -> defaultdict[int | None, list[Letter]]:
    found: defaultdict[int | None, list[Letter]] = defaultdict(list)
    for letter in deliveries.undelivered().filter(member__in=[each.member_id for each in players]):
        found[letter.member_id].append(letter)
    return found


def _about(waits: list[silence.Wait], letters: list[Letter]) -> Letter | None:
    games, since = {wait.turn.game for wait in waits}, clock.start_of(waits[0].turn.began)
    return next((each for each in letters if each.game_id in games and each.made_at >= since), None)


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
