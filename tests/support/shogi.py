"""Games of shogi on a running club, and a hand that moves their pieces in a browser."""

from msgspec import to_builtins
from msgspec.structs import replace
from playwright.sync_api import expect

from kiin.catalogue import PRINTED, SHOGI
from kiin.games.shogi.pieces import FILES, RANKS
from kiin.referee.commands import Move
from kiin.referee.events import Started
from kiin.referee.match import Entry
from kiin.referee.terms import CORRESPONDENCE, Proposal
from kiin.rulebooks.postal_league.clauses import MEANS_OF_PLAY
from kiin.rulings import Ruling
from kiin.services import play
from kiin.services.store import log
from kiin.storage.models import Game as Row
from tests.support.program import Game

DAY = 24 * 60 * 60
# Sente can declare: 28 points, and ten pieces beside the king in the zone.
ENTERED = "RB1+P+P+P+P+P+P/4K2GG/9/9/9/9/9/9/8k b RB 1"
BY_FAX = Ruling(
    "move_relayed",
    MEANS_OF_PLAY,
    {
        "name": "架空太郎",
        "move": "同　馬",
        "means": "fax",
        "received_day": "2027-01-04",
        "officer": "架空幹事",
    },
)


def shogi(club, **terms):
    return Game(club.member(), club.member(), game="shogi", **terms)


def server_time(club):
    """The server's clock is ahead of the tests' by whatever time has been passed."""
    game = shogi(club)
    live = game.black.live(game.id)
    game.do(game.black, "resign")
    return live.until("finished")["at"]


class GameWithDeadline(Game):
    """A game as the league starts one."""

    def __init__(self, club, days):
        self.black, self.white, self._club = club.member(), club.member(), club
        self.started_at = server_time(club)
        self.ends_at = self.started_at + days * DAY * 1000
        terms = PRINTED["postal"].pair(Proposal(SHOGI, False, CORRESPONDENCE), None, None).terms
        self.id = club.change(lambda: self._start(replace(terms, ends_at=self.ends_at)))

    def _start(self, terms):
        players = {"black_id": self.black.id, "white_id": self.white.id}
        row = Row.objects.create(
            **players, terms_data=to_builtins(terms), is_rated=False, is_timed=False, by_nigiri=False
        )
        started = Started(self.started_at)
        log.append([Entry(started, log.current(row.id).after(started))])
        return row.id

    def enter(self, move, note=None):
        """Enters a move for the side to move, as one that arrived before the deadline."""

        def unit():
            match = log.current(self.id)
            command = Move(match.state.position.turn, move, len(match.state.moves), note)
            play.apply(match, command, self.started_at)

        self._club.change(unit)


def place_of(person, point):
    """A square such as `7g`, or a piece in hand such as `P*` for Sente's pawn."""
    if point.endswith("*"):
        held = person.stone(point)
        return person.on_screen(float(held.get_attribute("x")), float(held.get_attribute("y")))
    across, down = FILES.index(point[0]), RANKS.index(point[1])
    is_flipped = person.page.locator(".near").get_attribute("data-side") == "white"
    return person.on_screen(*((8 - across, 8 - down) if is_flipped else (across, down)))


def touch(person, *points):
    for point in points:
        person.tap(place_of(person, point))


def has_piece(person, point, piece):
    expect(person.stone(point)).to_have_attribute("data-kind", piece)
