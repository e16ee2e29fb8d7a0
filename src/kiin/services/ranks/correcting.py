"""A director's corrections: each is first a proposal, whose effect is shown before it is carried out."""

from collections.abc import Callable
from copy import copy
from datetime import date
from typing import NamedTuple

from kiin.games.protocol import Side
from kiin.presentation.changes import Change, fingerprint
from kiin.presentation.wording.titles import labels
from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.history import NONE, RECOGNISED, WAITING, Kind, Played, State
from kiin.rulebooks.chushogi_ranks.scale import check_handicap
from kiin.rulings import Fact, Refused, Ruling, refusal
from kiin.services import members, officers
from kiin.services.actions import required_text
from kiin.services.ranks import findings, retitling, revising
from kiin.services.ranks.units import moment_on, recorded, require_disinterest
from kiin.services.ranks.weighing import Plan, Proposal, weigh
from kiin.storage.models import How, Member, OfficialResult, RankRevision, ResultCorrection, Role, Subject
from kiin.storage.models.ranks import CORRECTABLE

Propose = Callable[[], Proposal]


class Version(NamedTuple):
    """A result as it should have been entered. The players are named."""

    black: str
    white: str
    handicap: str
    winner: Side | None
    how: How
    kind: Kind
    day: date


def preview(propose: Propose) -> list[Change]:
    return weigh(propose()).changes


def carry_out(officer: Member, propose: Propose, reason: str, seen: str) -> Ruling:
    """`seen` is the fingerprint of the preview, and nothing but that is done."""
    officers.require(officer, Role.DIRECTOR)
    reason = required_text(reason)

    def record(plan: Plan) -> None:
        if fingerprint(plan.changes) != seen:
            raise refusal("effect_has_changed")
        ruling = plan.proposal.ruling
        recorded(officer, Ruling(ruling.code, facts={**ruling.facts, "reason": reason}))

    return revising.revise(propose, record, officer, reason).proposal.ruling


def adding(officer: Member, version: Version, occasion: str) -> Proposal:
    black, white = _players(version)
    if version.kind == RECOGNISED:
        require_disinterest(officer, black.id, white.id)
    foul: State = WAITING if version.how == How.FOUL else NONE
    game = Played(
        -1,
        version.day,
        black.id,
        white.id,
        version.handicap,
        version.winner,
        version.kind,
        occasion,
        foul=foul,
    )
    ruling = _ruling("past_result_added", black, white, version.day)
    # With the count in the preview, a form that is sent twice adds one game.
    met = OfficialResult.objects.filter(black=black, white=white, day=version.day).count()
    count = Change(f"{black.name} – {white.name}", labels.GAMES_THAT_DAY, met, met + 1)
    return Proposal(ruling, [(moment_on(game.day), game)], told=(black.id, white.id), changes=[count])


def correcting(officer: Member, result_id: int, version: Version | None, champion: str = "") -> Proposal:
    """With no `version` it is voided. `champion` chooses between an event's new equal leaders."""
    result = findings.result(result_id)
    correction = ResultCorrection(result=result, **{name: getattr(result, name) for name in CORRECTABLE})
    correction.is_void = version is None
    if version:
        _restate(correction, result, version)
    if all(getattr(correction, name) == getattr(result, name) for name in CORRECTABLE):
        raise refusal("result_unchanged")
    players = {result.black_id, result.white_id, correction.black_id, correction.white_id}
    require_disinterest(officer, *players)
    code = "past_result_corrected" if version else "past_result_voided"
    ruling = _ruling(code, result.black, result.white, result.day)
    proposal = Proposal(ruling, correction=correction, told=players)
    return retitling.in_its_event(officer, proposal, result.board, champion) if result.board else proposal


def _restate(correction: ResultCorrection, result: OfficialResult, version: Version) -> None:
    """A draw or a game played here has fixed its players and its kind."""
    if not (result.board_id or result.game_id):
        correction.black, correction.white = _players(version)
        correction.kind = version.kind
    _check(version)
    if version.how == How.FOUL and not result.findings.filter(subject=Subject.FOUL).exists():
        raise refusal("foul_not_reported")
    correction.winner, correction.how = version.winner or "", version.how
    if not result.game_id:
        correction.handicap = version.handicap
        if version.day != result.day:
            correction.day, correction.at = version.day, moment_on(version.day)


def _players(version: Version) -> tuple[Member, Member]:
    black, white = members.named(version.black), members.named(version.white)
    if black == white:
        raise Refused(Ruling("against_oneself", clauses.OFFICIAL_GAMES))
    _check(version)
    return black, white


def _check(version: Version) -> None:
    check_handicap(version.handicap)
    if version.winner is None and version.how in (How.FOUL, How.WALKOVER):
        raise refusal("winner_needed")


def _ruling(code: str, black: Member, white: Member, day: date) -> Ruling:
    facts: dict[str, Fact] = {"black": black.name, "white": white.name, "day": day.isoformat()}
    return Ruling(code, clauses.OFFICIAL_GAMES, facts)


def versions(result_id: int) -> list[tuple[OfficialResult, RankRevision | None]]:
    """As it was entered and after each correction, each with the revision that made it so."""
    entered = OfficialResult.objects.select_related("revision__by").get(id=result_id)
    later = entered.corrections.select_related("revision__by")
    return [(entered, entered.revision), *((each.apply_to(copy(entered)), each.revision) for each in later)]
