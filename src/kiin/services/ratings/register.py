"""The corrections so far, each beside what it replaced."""

from typing import NamedTuple

from django.db.models import QuerySet

from kiin.storage.models import RatingStart, Result, Revision


class Corrected(NamedTuple):
    """One pair is filled in: the results, or the starts. An added result has nothing before it."""

    revision: Revision
    old: Result | None = None
    new: Result | None = None
    old_start: RatingStart | None = None
    new_start: RatingStart | None = None


def revisions() -> QuerySet[Revision]:
    """Newest first."""
    return Revision.objects.corrections().select_related("officer").order_by("-id")


def versions_of(number: int) -> list[Result]:
    """Oldest first."""
    rows = Result.objects.published().filter(number=number)
    return list(rows.select_related("black", "white", "revision__officer").order_by("id"))


def described(shown: list[Revision]) -> list[Corrected]:
    numbers = Result.objects.filter(revision__in=shown).values("number")
    results = Result.objects.filter(number__in=numbers).select_related("black", "white").order_by("id")
    members = RatingStart.objects.filter(revision__in=shown).values("member")
    starts = RatingStart.objects.filter(member__in=members).select_related("member").order_by("id")
    found = {revision.id: Corrected(revision) for revision in shown}
    last_results: dict[int, Result] = {}
    for result in results:
        if result.revision_id in found:
            found[result.revision_id] = found[result.revision_id]._replace(
                old=last_results.get(result.number), new=result
            )
        last_results[result.number] = result
    last_starts: dict[int, RatingStart] = {}
    for start in starts:
        if start.revision_id in found:
            old = last_starts.get(start.member_id)
            found[start.revision_id] = found[start.revision_id]._replace(old_start=old, new_start=start)
        last_starts[start.member_id] = start
    return list(found.values())
