"""An officer's link from an uploaded record to a Go result or a league game."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple, cast

from django.db.models import Exists, F, Model, OuterRef, Q, QuerySet
from django.utils import timezone

from kiin.catalogue import counts_for_ratings
from kiin.files.names import name_key
from kiin.rulings import refusal
from kiin.services import officers
from kiin.services.library import shelf
from kiin.services.store import writer
from kiin.storage.models import Attachment, Fixture, Member, Record, Result, Role

_MOST_OFFERED = 30
_FEW_MEMBERS = 20
_KEEPERS = {"result": Role.GO_OFFICER, "fixture": Role.SECRETARY}
OFFICERS = tuple(_KEEPERS.values())


class Target(NamedTuple):
    """`kind` is the field of an attachment that would hold `id`."""

    kind: str
    id: int
    black: str
    white: str
    at: date
    game_id: int | None


def may_attach(member: Member, record: Record) -> bool:
    return any(_open_to(member, record, kind).exists() for kind in _KEEPERS)


def offered(officer: Member, record: Record, player: str) -> list[Target]:
    """The latest results of this record's game, by part of a player's name."""
    found: list[Target] = []
    for kind, person in (("result", "{}"), ("fixture", "{}__member")):
        rows = _open_to(officer, record, kind).filter(attachment=None)
        for word in player.split():
            rows = rows.filter(
                _plays(rows.model, name_key(word), person.format("black"), person.format("white"))
            )
        latest = list(rows.order_by("-pk").values_list("pk", flat=True)[:_MOST_OFFERED])
        found += _targets(kind, latest)
    return found


def attached(record: Record) -> Target | None:
    link = Attachment.objects.filter(record=record).first()
    if link is None:
        return None
    kind, key = ("result", link.result_id) if link.result_id else ("fixture", link.fixture_id)
    return _targets(kind, [cast(int, key)])[0]


def attach(officer: Member, record_id: int, kind: str, target_id: int) -> None:
    """It replaces an earlier link of the record's, or of the result's."""

    def unit() -> None:
        record = shelf.find(record_id)
        if kind not in _KEEPERS or not _open_to(officer, record, kind).filter(pk=target_id).exists():
            raise refusal("not_allowed")
        target = {f"{kind}_id": target_id}
        Attachment.objects.filter(Q(record=record) | Q(**target)).delete()
        officers.record_act(officer, _KEEPERS[kind], "attachment_made", record=record_id)
        Attachment.objects.create(record=record, officer=officer, **target)

    writer.run(unit)


def detach(officer: Member, record_id: int) -> None:
    def unit() -> None:
        if target := attached(shelf.find(record_id)):
            officers.record_act(officer, _KEEPERS[target.kind], "attachment_removed", record=record_id)
            Attachment.objects.filter(record=record_id).delete()

    writer.run(unit)


def of_game(game_id: int) -> int | None:
    """The id of the record that is attached to a club game's result."""
    links = Attachment.objects.filter(Q(result__game=game_id) | Q(fixture=game_id))
    return links.values_list("record", flat=True).first()


def of_results(result_ids: list[int]) -> dict[int, int]:
    return dict(Attachment.objects.filter(result__in=result_ids).values_list("result", "record"))


def _open_to(member: Member, record: Record, kind: str) -> QuerySet[Any]:
    # A link is to a result's first version, so that it outlives a correction.
    void = Result.objects.latest_versions().filter(number=OuterRef("id"), winner="")
    go_results = Result.objects.published().filter(~Exists(void), id=F("number"))
    rows: QuerySet[Any] = (
        (go_results if counts_for_ratings(record.game) else go_results.none())
        if kind == "result"
        else Fixture.objects.filter(game__terms_data__game=record.game, game__outcome_data__isnull=False)
    )
    return rows if _KEEPERS[kind] in member.roles and not record.source_id else rows.none()


def _plays(model: type[Model], key: str, black: str, white: str) -> Q:
    """A few members' results are found by an index. Those of many are met at once among the latest."""
    named = list(
        Member.objects.filter(name_key__contains=key).values_list("id", flat=True)[: _FEW_MEMBERS + 1]
    )
    if len(named) > _FEW_MEMBERS:
        return Q((f"{black}__name_key__contains", key)) | Q((f"{white}__name_key__contains", key))
    # As a list of ids they are tested latest first, and a keen member's older results are never read.
    first, second = (
        model._base_manager.filter((f"{side}__in", named)).values("pk") for side in (black, white)
    )
    return Q(pk__in=first.union(second, all=True))


def _targets(kind: str, ids: Sequence[int]) -> list[Target]:
    """The latest first."""
    if kind == "fixture":
        fixtures = Fixture.objects.filter(pk__in=ids).select_related("black", "white", "game").order_by("-pk")
        return [
            Target(
                kind,
                each.pk,
                each.black.name,
                each.white.name,
                timezone.localdate(each.game.started_at),
                each.pk,
            )
            for each in fixtures
        ]
    versions = Result.objects.published().filter(number__in=ids).select_related("black", "white")
    found = []
    for number, rows in groupby(versions.order_by("-number", "id"), lambda each: each.number):
        first, *later = rows
        now = later[-1] if later else first
        found.append(Target(kind, number, now.black.name, now.white.name, now.day, first.game_id))
    return found
