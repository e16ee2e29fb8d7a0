"""Storing a revision's rows in short units. No reader sees them until it is published."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any, TypeVar

from django.db import connection
from django.db.models import F, Manager, Model, QuerySet
from msgspec import to_builtins

from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.history import NONE
from kiin.rulings import Ruling, refusal
from kiin.services.parts import in_parts
from kiin.services.ranks.history import TimedGame
from kiin.services.ranks.weighing import Plan
from kiin.services.store import writer
from kiin.storage.engines import engine
from kiin.storage.models import Award, Finding, How, OfficialResult, RankAct, RankRevision, Subject

T = TypeVar("T")

_ROWS_IN_A_UNIT = 500
# A row comes before those that it refers to.
_STAGED: tuple[type[Model], ...] = (Finding, Award, RankAct, OfficialResult)
_COLUMNS = (
    *("black_id", "white_id", "handicap", "winner", "how", "kind", "occasion", "day", "at"),
    *("black_level", "white_level", "restated_black", "restated_white", "entered_by_id", "revision_id"),
)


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
        run(partial(_add_games, revision, games, _rows(revision, games, plan)))
    for acts in _batches([*plan.proposal.acts, *plan.standing, *plan.reviews]):
        run(partial(_add, revision, acts))
    for awards in _batches(plan.awards):
        run(partial(_add, revision, awards))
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


def _batches(rows: Iterable[T]) -> Iterator[list[T]]:
    return in_parts(rows, _ROWS_IN_A_UNIT)


def _add(revision: RankRevision, rows: Sequence[RankAct] | Sequence[Award]) -> None:
    for row in rows:
        row.revision = revision
    manager: Manager[Any] = type(rows[0])._base_manager
    manager.bulk_create(rows)


def _rows(revision: RankRevision, games: Sequence[TimedGame], plan: Plan) -> list[tuple[object, ...]]:
    """A model for each would take most of an import's time."""
    day, moment = cache(connection.ops.adapt_datefield_value), cache(connection.ops.adapt_datetimefield_value)
    played, foul = How.PLAYED.value, How.FOUL.value
    return [
        (
            *(game.black, game.white, game.handicap, game.winner or ""),
            *(played if game.foul == NONE else foul, game.kind, game.event, day(game.day), moment(at)),
            *(*plan.levels.get(game.number, game.levels), 0, 0, revision.by_id, revision.id),
        )
        for at, game in games
    ]


def _add_games(revision: RankRevision, games: Sequence[TimedGame], rows: list[tuple[object, ...]]) -> None:
    engine().insert(OfficialResult._meta.db_table, _COLUMNS, rows)
    if any(game.foul != NONE or game.record != NONE for _, game in games):
        staged = OfficialResult._base_manager.filter(revision=revision).order_by("-id")
        ids = reversed(staged.values_list("id", flat=True)[: len(games)])
        Finding._base_manager.bulk_create(
            each for key, game in zip(ids, games, strict=True) for each in _findings(revision, key, game)
        )


def _findings(revision: RankRevision, result_id: int, timed: TimedGame) -> Iterator[Finding]:
    at, game = timed
    for subject, state, clause in (
        (Subject.FOUL, game.foul, clauses.FOULS),
        (Subject.RECORD, game.record, clauses.OFFICIAL_GAMES),
    ):
        if state != NONE:
            data = to_builtins(Ruling(f"{subject}_noted", clause))
            yield Finding(
                result_id=result_id, subject=subject, state=state, ruling_data=data, at=at, revision=revision
            )


def _restate(revision: RankRevision, levels: Sequence[tuple[tuple[int, int], int]]) -> None:
    alike = defaultdict(list)
    for both, result_id in levels:
        alike[both].append(result_id)
    for (black, white), ids in alike.items():
        rows = OfficialResult._base_manager.filter(id__in=ids)
        rows.update(restated_by=revision, restated_black=black, restated_white=white)
