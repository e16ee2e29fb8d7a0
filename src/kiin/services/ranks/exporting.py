"""Ranks, results and events as sheets. Imported into another club, they give the same ranks."""

from kiin.files.sheets.chushogi_results import CHUSHOGI_RESULTS
from kiin.files.sheets.past_ranks import HELD_RANKS, PAST_EVENTS
from kiin.files.sheets.writer import Cell, Table
from kiin.games.protocol import BLACK, WHITE
from kiin.presentation.language import Language
from kiin.presentation.wording.titles import labels
from kiin.rulebooks.chushogi_ranks.history import ACCEPTED, NONE, REJECTED, WAITING, Played
from kiin.services.ranks import history
from kiin.services.ranks.holders import Register
from kiin.services.tabling import table, word
from kiin.storage.models import Event, Member

_KINDS = {
    "correspondence": "通信大会",
    "meeting": "主催オフ会",
    "approved": "公認オフ会",
    "recognised": "認定対局",
    "casual": "自由対局",
}
# A row has one ruling for its foul and its record, so it takes the first of these that either has.
_RULINGS = {REJECTED: ("no", "不認定"), WAITING: ("waiting", "保留"), ACCEPTED: ("yes", "認定")}


def register(language: Language) -> Table:
    rows = ((each.name, each.chushogi_rank, each.since) for each in Register())
    return table(labels.REGISTER, HELD_RANKS, rows, language)


def given(language: Language) -> Table:
    """Every rank that does not follow from the games."""
    acts = history.granting().select_related("member")
    rows = ((each.member.name, each.rank, each.day) for each in acts)
    return table(labels.RANKS, HELD_RANKS, rows, language)


def results(language: Language) -> Table:
    """As corrected, in the order that they count. A game that is void or was not played out has no row."""
    games = [each for each in history.happenings(None) if isinstance(each, Played)]
    names = dict(Member.objects.values_list("id", "name"))
    rows = (_row(each, names, language) for each in games if not (each.is_void or each.is_by_default))
    return table(labels.RESULTS, CHUSHOGI_RESULTS, rows, language)


def events(language: Language) -> Table:
    rows = (
        (
            each.series,
            each.number,
            each.name,
            word(each.kind, _KINDS[each.kind], language),
            each.closed_on,
            each.winner.name if each.winner else "",
            each.dan_entrants,
        )
        for each in Event.objects.exclude(closed_at=None).select_related("winner").order_by("closed_at", "id")
    )
    return table(labels.EVENTS, PAST_EVENTS, rows, language)


def _row(game: Played, names: dict[int, str], language: Language) -> list[Cell]:
    black, white, yes = names[game.black], names[game.white], word("yes", "あり", language)
    rulings = (word(*each, language) for state, each in _RULINGS.items() if state in (game.foul, game.record))
    return [
        game.day,
        black,
        white,
        game.handicap,
        {BLACK: black, WHITE: white, None: word("draw", "引き分け", language)}[game.winner],
        game.event,
        word(game.kind, _KINDS[game.kind], language),
        "" if game.record == NONE else yes,
        "" if game.foul == NONE else yes,
        next(rulings, ""),
    ]
