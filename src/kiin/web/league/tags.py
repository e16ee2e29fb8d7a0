"""The league's names and marks, for templates."""

from datetime import date
from typing import Any, NamedTuple

from django import template
from django.core.paginator import Page
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from kiin.presentation.wording.league import names
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.honours import WITH_CERTIFICATE
from kiin.rulebooks.postal_league.table import PLAYING, Cell, ClassTable, Line
from kiin.rulings import Ruling
from kiin.services import clock
from kiin.services.league import relay, requests, tables, terms
from kiin.storage.models import Decision, Entrance, Honour, LedgerKind, Role, Term
from kiin.web.tags import cited, language

register = template.Library()
register.filter("as_ruling", requests.as_ruling)
register.filter("day_of", clock.day_of)
register.filter("mark", names.mark)

LEDGER_KINDS = {
    LedgerKind.FEE: gettext_lazy("Entry fees"),
    LedgerKind.DONATION: gettext_lazy("Donations"),
    LedgerKind.OTHER_INCOME: gettext_lazy("Other income"),
    LedgerKind.COST: gettext_lazy("Costs"),
}
# The selector keeps a phone from drawing it as an emoji.
_BEING_PLAYED = "▶\ufe0e"
_MEMBERS_OWN_ACTS = frozenset({"entry_made", "entry_cancelled", *requests.ASKED.values()})


class Row(NamedTuple):
    """A line of a cross table. `boxes` has, for each seed, the games against that player.

    A game is its mark, its label and its address, worked out here because a page has hundreds.
    """

    line: Line
    seat: Entrance
    boxes: list[list[tuple[str, str, str | None]]]


@register.filter
def class_name(number: int) -> str:
    name = names.class_name(number, language())
    return name[0].upper() + name[1:]


@register.filter
def class_ranges(classes: Page[int]) -> list[tuple[int, str]]:
    """For each page of a large league, its first class and a name for all of them."""
    spans = ((each.start_index(), each.end_index()) for each in classes.paginator)
    return [(first, f"{class_name(first)} – {class_name(last)}") for first, last in spans]


@register.filter
def term_name(number: int) -> str:
    return gettext("Term {number}").format(number=number)


@register.filter
def leg_name(term: Term, number: int) -> str:
    return names.leg_name(number, term.leg_count, language())


@register.filter
def day(when: date) -> str:
    return names.day_name(when, language())


@register.filter
def yen(amount: int) -> str:
    return gettext("¥{amount}").format(amount=f"{amount:,}").replace("-", "−")


@register.filter
def ledger_kind(kind: LedgerKind) -> str:
    return str(LEDGER_KINDS[kind])


@register.filter
def counted_as(cell: Cell) -> str:
    if cell.by:
        return gettext("Win by forfeit") if cell.counted == "win" else gettext("Loss by forfeit")
    words = {"win": gettext("Win"), "loss": gettext("Loss"), "unfinished": gettext("Unfinished")}
    return words[cell.counted] if cell.counted else gettext("Not over")


@register.simple_tag
def rows(division: tables.Division, term: Term, as_of: date | None) -> list[Row]:
    legs = {number: leg_name(term, number) for number in range(1, term.leg_count + 1)}
    begun = {leg.number for leg in term.legs if not as_of or leg.first_day <= as_of}
    addresses = {
        key: reverse("game", args=[each.game_id])
        for key, each in division.fixtures.items()
        if key.leg in begun
    }
    words: dict[object, str] = {}

    def game(cell: Cell) -> tuple[str, str, str | None]:
        if (kind := (cell.counted, cell.by)) not in words:
            words[kind] = counted_as(cell)
        if address := addresses.get(cell.meeting):
            mark = names.mark(cell) if cell.counted else _BEING_PLAYED
            return mark, f"{legs[cell.meeting.leg]}: {words[kind]}", address
        return names.mark(cell), words[kind], None

    seeds = range(1, len(division.seats) + 1)
    return [
        Row(line, seat, [[*map(game, line.against(seed))] for seed in seeds])
        for line, seat in zip(division.table.lines, division.seats, strict=True)
    ]


@register.filter
def is_by_proxy(decision: Decision) -> bool:
    return decision.officer_id is not None and decision.code in _MEMBERS_OWN_ACTS


@register.filter
def has_certificate(honour: Honour) -> bool:
    return honour.code in WITH_CERTIFICATE and honour.entrance_id is not None


@register.simple_tag
def sheet_suffixes() -> tuple[str, ...]:
    return "xlsx", "csv"


@register.simple_tag
def article(name: str) -> str:
    """A link to the clause that has this name in `clauses`."""
    return cited(Ruling(name, getattr(clauses, name)))


@register.inclusion_tag("league/parts/game_note.html", takes_context=True)
def league_game_note(context: template.RequestContext, game_id: int) -> dict[str, Any]:
    """Where a game stands in its term, and how it counts if that is not how it ended."""
    fixture = terms.fixture_of(game_id)
    if fixture is None:
        return {}
    division = tables.division_of(fixture.black)
    lines, is_overruled = (
        division.table.lines,
        division.results.get(fixture.meeting) != division.fixtures[fixture.meeting].result,
    )
    cells = [
        (lines[seed - 1].entrant.name, cell)
        for seed in fixture.meeting[1:]
        for cell in lines[seed - 1].cells
        if cell.meeting == fixture.meeting and (cell.by or is_overruled)
    ]
    outcome = fixture.game.outcome
    is_secretary = Role.SECRETARY in context["user"].roles and not fixture.term.closed_on
    return {
        "fixture": fixture,
        "term": fixture.term,
        "forfeits": cells,
        "may_relay": is_secretary and not (outcome and outcome.winner) and not is_overruled,
        "may_correct": is_secretary and relay.is_correctable(fixture) and not is_overruled,
        "may_overrule": Role.SECRETARY in context["user"].roles and outcome is not None,
    }


@register.filter
def place_in(line: Line, table: ClassTable) -> int | str:
    """A player who is out has all their points at once, so has no place until the others have theirs."""
    if all(cell.counted for each in table.lines for cell in each.cells):
        return line.place
    playing = [each for each in table.by_place() if each.entrant.status == PLAYING]
    return playing.index(line) + 1 if line in playing else "–"
