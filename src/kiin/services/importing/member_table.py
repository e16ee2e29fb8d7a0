"""The members as a sheet that imports again: where each started, from which the results lead on."""

from django.db.models import Min

from kiin.catalogue import scale_on
from kiin.files.sheets import members as columns
from kiin.files.sheets.columns import Layout
from kiin.files.sheets.writer import Cell, Table
from kiin.presentation.language import Language, translate
from kiin.presentation.wording.ledger import names
from kiin.presentation.wording.terms import DOMAIN
from kiin.rulebooks.chushogi_ranks import grants
from kiin.services import clock, officers
from kiin.storage.models import Member, RankAct, RatingStart, Result

LAYOUT_SHOWN = Layout(
    (
        columns.NAME,
        columns.EMAIL,
        columns.GO_RANK,
        columns.RATING,
        columns.RATING_DAY,
        columns.SHOGI_RANK,
        columns.CHUSHOGI_RANK,
        columns.CHUSHOGI_DAY,
        columns.LEFT,
    )
)


def member_table(language: Language) -> Table:
    go, chushogi = _go_starts(), _chushogi_starts()
    rows = [
        (
            member.name,
            # An import takes an address as confirmed.
            member.email if member.is_email_confirmed else "",
            *go.get(member.id, (None, None, None)),
            member.shogi_rank,
            *chushogi.get(member.id, (None, None)),
            member.left_on,
        )
        for member in Member.objects.exclude(id__in=officers.applicants().values("id")).order_by("id")
    ]
    return Table(translate(DOMAIN, language, names.MEMBERS), LAYOUT_SHOWN.headers(language), rows)


def _go_starts() -> dict[int, tuple[Cell, Cell, Cell]]:
    """The rank, where declaring it today gives the same rating. A rating always has a date."""
    declared = scale_on(clock.today()).declarable_ranks()
    first_day = Result.objects.published().aggregate(first=Min("day"))["first"] or clock.today()
    return {
        start.member_id: (rank, None, start.day)
        if declared.get(rank := str(start.ruling.facts.get("rank"))) == start.rating
        else (None, start.rating, start.day or first_day)
        for start in RatingStart.objects.order_by("id")
    }


def _chushogi_starts() -> dict[int, tuple[Cell, Cell]]:
    brought = RankAct.objects.filter(code=grants.BROUGHT).order_by("id")
    return {act.member_id: (act.rank, act.day) for act in brought}
