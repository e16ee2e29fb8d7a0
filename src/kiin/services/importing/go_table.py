"""The Go results as a sheet that imports again to the same ratings."""

from functools import cache

from kiin.catalogue.editions import GO_EDITIONS
from kiin.files.sheets.columns import Column, Layout
from kiin.files.sheets.go_results import GO_RESULTS
from kiin.files.sheets.past_terms import parse_count, parse_ordinal
from kiin.files.sheets.writer import Cell, Table
from kiin.games.protocol import BLACK
from kiin.presentation.language import Language, translate
from kiin.presentation.wording.ledger import names
from kiin.presentation.wording.terms import DOMAIN
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulebooks.ishioto.overlaps import overlaps_in
from kiin.rulebooks.ishioto.replay import Counted, day_at
from kiin.rulings import refusal
from kiin.services.ratings.ledger import Ledger
from kiin.storage.models import Member


def _parse_edition(text: str) -> Edition:
    try:
        return GO_EDITIONS.numbered(number := parse_ordinal(text))
    except KeyError:
        raise refusal("sheet_no_such_edition", edition=number) from None


# A game gains by the ratings and the edition at its start. These say where its end would give others.
OVERLAPS = Column("overlaps", "対局中の他の結果", parse_count, required=False)
EDITION = Column("edition", "規定の版", _parse_edition, required=False)
LAYOUT = Layout((*GO_RESULTS.columns, OVERLAPS, EDITION))


def go_table(language: Language) -> Table:
    """As they now count, in the order that they count."""
    results, edition_on = Ledger().counting(), cache(GO_EDITIONS.on)
    called, overlaps = dict(Member.objects.values_list("id", "name")), overlaps_in(results)
    editions = {
        each.place: number
        for each in results
        if (number := each.conditions.edition.number) != edition_on(day_at(each.place)).number
    }
    headers = (LAYOUT if overlaps or editions else GO_RESULTS).headers(language)

    def row(each: Counted) -> tuple[Cell, ...]:
        black, white = called[each.black], called[each.white]
        played = day_at(each.place), black, white, *each.conditions.handicap
        rest = black if each.winner == BLACK else white, overlaps.get(each.place), editions.get(each.place)
        return (*played, *rest)[: len(headers)]

    return Table(translate(DOMAIN, language, names.GO_RESULTS), headers, map(row, results))
