"""The league's terms and tables, for programs."""

from typing import Literal

from django.http import HttpRequest
from ninja import Router
from typing_extensions import TypedDict

from kiin.api.schemas import answers
from kiin.games.protocol import Side
from kiin.rulebooks.postal_league.edition import Plan
from kiin.rulebooks.postal_league.table import Counted, Status
from kiin.services.league import tables, terms
from kiin.storage.models import Term

router = Router()


class LegJson(TypedDict):
    first_day: str
    last_day: str


class TermJson(TypedDict):
    number: int
    plan: Plan
    stage: Literal["entries", "issued", "final"]
    legs: list[LegJson]


class LeagueGameJson(TypedDict):
    id: int | None
    leg: int
    side: Side
    opponent: str
    result: Counted | None
    by_forfeit: bool


StandingJson = TypedDict(
    "StandingJson",
    {
        "class": int,
        "seed": int,
        "place": int,
        "name": str,
        "status": Status,
        "points": int,
        "carry": int,
        "games": list[LeagueGameJson],
    },
)


class TablesJson(TermJson):
    standings: list[StandingJson]


@router.get("", response=answers(list[TermJson]))
def list_terms(request: HttpRequest) -> list[TermJson]:
    """Newest first."""
    return [_term(term) for term in terms.listed()]


@router.get("/{int:number}", response=answers(TablesJson))
def get_term(request: HttpRequest, number: int) -> TablesJson:
    """The standings are in the order of class and place, and empty until the roster is issued."""
    term = terms.find(number)
    return {
        **_term(term),
        "standings": [each for found in tables.divisions(term) for each in _standings(found)],
    }


def _term(term: Term) -> TermJson:
    return {
        "number": term.number,
        "plan": term.plan,
        "stage": "final" if term.closed_on else "issued" if term.issued_on else "entries",
        "legs": [{"first_day": str(leg.first_day), "last_day": str(leg.last_day)} for leg in term.legs],
    }


def _standings(division: tables.Division) -> list[StandingJson]:
    return [
        {
            "class": division.table.number,
            "seed": line.seed,
            "place": line.place,
            "name": line.entrant.name,
            "status": line.entrant.status,
            "points": line.points,
            "carry": line.carry,
            "games": [
                {
                    "id": fixture.game_id if (fixture := division.fixtures.get(cell.meeting)) else None,
                    "leg": cell.meeting.leg,
                    "side": cell.side,
                    "opponent": division.seats[cell.opponent - 1].name,
                    "result": cell.counted,
                    "by_forfeit": cell.by is not None,
                }
                for cell in line.cells
            ],
        }
        for line in division.table.by_place()
    ]
