"""The postal league's roster and cross tables, as grids with their keys."""

from collections.abc import Sequence

from kiin.presentation.language import Language, phrase
from kiin.presentation.printing.paper import words
from kiin.presentation.printing.report import Grid, GridColumn
from kiin.presentation.wording.league.names import class_name, day_name, leg_name, mark
from kiin.presentation.wording.terms import rank_name
from kiin.rulebooks.postal_league.edition import Edition
from kiin.rulebooks.postal_league.legs import Leg, meeting
from kiin.rulebooks.postal_league.table import SANCTIONED, WITHDRAWN, ClassTable, Entrant

_STATUS_MARKS = {WITHDRAWN: phrase("{name} (w)"), SANCTIONED: phrase("{name} (s)")}
_STATUS_KEY = phrase(
    "(w) Withdrawn: the remaining games are lost (Article 16). "
    "(s) Sanctioned: every game is lost (Article 17)."
)


def leg_dates(legs: Sequence[Leg], language: Language) -> list[str]:
    return [
        words(
            phrase("{leg}: {first_day} to {last_day}"),
            language,
            leg=leg_name(leg.number, len(legs), language),
            first_day=day_name(leg.first_day, language),
            last_day=day_name(leg.last_day, language),
        )
        for leg in legs
    ]


def roster_grid(number: int, entrants: Sequence[Entrant], legs: int, language: Language) -> Grid:
    sente, gote = words(phrase("S"), language), words(phrase("G"), language)
    seeds = range(1, len(entrants) + 1)

    def sides(seed: int, other: int) -> str:
        games = (meeting(leg, seed, other) for leg in range(1, legs + 1))
        return ("" if language == "ja" else " ").join(sente if game.black == seed else gote for game in games)

    columns = [
        *_player_columns(language, 128),
        GridColumn(words(phrase("Rank"), language), 42, size=9.5),
        *_opponent_columns(len(entrants), 325, 9.5),
    ]
    rows = [
        [
            str(seed),
            _marked_name(entrant, language),
            entrant.rank and rank_name(entrant.rank, language),
            *(None if other == seed else sides(seed, other) for other in seeds),
        ]
        for seed, entrant in enumerate(entrants, 1)
    ]
    return Grid(class_name(number, language), columns, rows)


def roster_key(entrants: Sequence[Entrant], language: Language) -> list[str]:
    sides = phrase(
        "Each cell gives the side of the player in that row against the seed at the top, leg by leg: "
        "S is sente and G is gote."
    )
    return [words(sides, language), *_status_key(entrants, language)]


def cross_grid(table: ClassTable, language: Language) -> Grid:
    columns = [
        *_player_columns(language, 98),
        *_opponent_columns(len(table.lines), 270, 8.3),
        GridColumn(words(phrase("W-L-U"), language), 44, size=9),
        GridColumn(words(phrase("Points"), language), 30),
        GridColumn(words(phrase("Place"), language), 28),
        GridColumn(words(phrase("Carry"), language), 32),
    ]
    rows = [
        [
            str(line.seed),
            _marked_name(line.entrant, language),
            *("".join(map(mark, line.against(other.seed))) or None for other in table.lines),
            f"{line.count('win')}-{line.count('loss')}-{line.count('unfinished')}",
            *map(str, (line.points, line.place, line.carry)),
        ]
        for line in table.lines
    ]
    return Grid(class_name(table.number, language), columns, rows)


def cross_key(edition: Edition, entrants: Sequence[Entrant], language: Language) -> list[str]:
    marks = phrase(
        "○ win ({win} points), ● loss ({loss}), △ unfinished ({unfinished}), □ win by forfeit, "
        "■ loss by forfeit, ・ not yet decided. Each cell goes leg by leg."
    )
    places = phrase(
        "On equal points the higher seed is ahead (Article 11.6). "
        "Carry is the points for the place plus the class's value (Article 10.7)."
    )
    return [
        words(marks, language, win=edition.win, loss=edition.loss, unfinished=edition.unfinished),
        words(places, language),
        *_status_key(entrants, language),
    ]


def _player_columns(language: Language, name_share: float) -> list[GridColumn]:
    return [
        GridColumn(words(phrase("Seed"), language), 25),
        GridColumn(words(phrase("Name"), language), name_share, "left", 11),
    ]


def _opponent_columns(size: int, share: float, type_size: float) -> list[GridColumn]:
    # A smaller class has wider cells, and so larger marks.
    return [
        GridColumn(str(seed), share / size, size=min(11, type_size * 9 / size)) for seed in range(1, size + 1)
    ]


def _marked_name(entrant: Entrant, language: Language) -> str:
    mark = _STATUS_MARKS.get(entrant.status)
    return words(mark, language, name=entrant.name) if mark else entrant.name


def _status_key(entrants: Sequence[Entrant], language: Language) -> list[str]:
    return [words(_STATUS_KEY, language)] if any(each.status in _STATUS_MARKS for each in entrants) else []
