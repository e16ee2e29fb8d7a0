"""Storing a revision's rows in short units. No reader sees them until it is published."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from django.db.models import F, Model, QuerySet
from msgspec import to_builtins

from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.history import NONE, Played
from kiin.rulings import Ruling, refusal
from kiin.services.ranks.history import TimedGame
from kiin.services.ranks.weighing import Plan
from kiin.services.store import writer
from kiin.storage.models import Award, Finding, How, OfficialResult, RankAct, RankRevision, Subject

T = TypeVar("T")

_ROWS_IN_A_UNIT = 500
# A row comes before those that it refers to.
_STAGED: tuple[type[Model], ...] = (Finding, Award, RankAct, OfficialResult)


def stage(revision: RankRevision, plan: Plan) -> None:
    """Raises Refused if a later revision has begun, as that one clears these rows away."""

    def run(work: Callable[[], object]) -> None:
        def unit() -> None:
            require_latest(revision)
            work()

        writer.run(unit)

    writer.run(revision.save)
    _clear_earlier(revision, run)
    for games in _batches(plan.proposal.games):
        rows = [_row(revision, each, plan) for each in games]
        findings = [each for row, (_, game) in zip(rows, games, strict=True) for each in _findings(row, game)]
        run(partial(_add, rows, findings))
    for acts in _batches([*plan.proposal.acts, *plan.standing, *plan.reviews]):
        run(partial(_add, _of(revision, acts)))
    for awards in _batches(plan.awards):
        run(partial(_add, _of(revision, awards)))
    for levels in _batches(sorted((now, key) for key, now in plan.levels.items() if key > 0)):
        run(partial(_restate, revision, levels))


def require_latest(revision: RankRevision) -> None:
    if RankRevision.objects.filter(id__gt=revision.id).exists():
        raise refusal("ranks_busy")


def _clear_earlier(revision: RankRevision, run: Callable[[Callable[[], object]], None]) -> None:
    """Removes what a killed or refused revision left, and frees the `restated` columns."""
    abandoned = RankRevision.objects.filter(is_published=False, id__lt=revision.id)
    for model in _STAGED:
        for rows in _in_parts(model._base_manager.filter(revision__in=abandoned)):
            run(rows.delete)
    restated = OfficialResult.objects.filter(restated_by__is_published=True)
    for rows in _in_parts(restated):
        taken = {"black_level": F("restated_black"), "white_level": F("restated_white")}
        run(partial(rows.update, restated_by=None, **taken))
    for rows in _in_parts(OfficialResult.objects.filter(restated_by__in=abandoned)):
        run(partial(rows.update, restated_by=None))
    run(abandoned.delete)


def _in_parts(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    return (rows.filter(id__in=ids) for ids in _batches(list(rows.values_list("id", flat=True))))


def _batches(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    return (rows[first : first + _ROWS_IN_A_UNIT] for first in range(0, len(rows), _ROWS_IN_A_UNIT))


def _of(revision: RankRevision, rows: Sequence[RankAct] | Sequence[Award]) -> Sequence[Model]:
    for row in rows:
        row.revision = revision
    return rows


def _add(*tables: Sequence[Model]) -> None:
    for rows in filter(None, tables):
        type(rows[0])._base_manager.bulk_create(rows)


def _row(revision: RankRevision, timed: TimedGame, plan: Plan) -> OfficialResult:
    at, game = timed
    black_level, white_level = plan.levels.get(game.number, game.levels)
    return OfficialResult(
        black_id=game.black,
        white_id=game.white,
        handicap=game.handicap,
        winner=game.winner or "",
        how=How.PLAYED if game.foul == NONE else How.FOUL,
        kind=game.kind,
        occasion=game.event,
        day=game.day,
        at=at,
        entered_by_id=revision.by_id,
        black_level=black_level,
        white_level=white_level,
        revision=revision,
    )


def _findings(row: OfficialResult, game: Played) -> Iterator[Finding]:
    for subject, state, clause in (
        (Subject.FOUL, game.foul, clauses.FOULS),
        (Subject.RECORD, game.record, clauses.OFFICIAL_GAMES),
    ):
        if state != NONE:
            data = to_builtins(Ruling(f"{subject}_noted", clause))
            yield Finding(
                result=row, subject=subject, state=state, ruling_data=data, at=row.at, revision=row.revision
            )


def _restate(revision: RankRevision, levels: Sequence[tuple[tuple[int, int], int]]) -> None:
    alike = defaultdict(list)
    for both, result_id in levels:
        alike[both].append(result_id)
    for (black, white), ids in alike.items():
        rows = OfficialResult._base_manager.filter(id__in=ids)
        rows.update(restated_by=revision, restated_black=black, restated_white=white)
