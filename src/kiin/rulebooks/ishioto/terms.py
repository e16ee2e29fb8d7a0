"""The terms that the book allows for rated games (レーティング戦) and free games (フリー戦)."""

from kiin.games.protocol import BLACK, WHITE, Setup, Side
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.terms import CORRESPONDENCE, Pairing, Proposal, Terms
from kiin.rulebooks.ishioto import clauses
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulebooks.ishioto.handicap import Handicap, check_gap, check_handicap, table_handicap
from kiin.rulings import Fact, Refused, Ruling

BY_TABLE = "table"


def pair(edition: Edition, proposal: Proposal, challenger: int | None, opponent: int | None) -> Pairing:
    """`stones` may be `table`, which is the default in a rated game. A free game is even by default."""
    proposal.check_terms("size", "stones", "komi")
    size = _size(edition, proposal)
    clock = _clock(edition, proposal)
    stones = proposal.setup.get("stones", BY_TABLE if proposal.rated else 0)
    if proposal.rated or stones == BY_TABLE:
        if challenger is None or opponent is None:
            raise Refused(Ruling("rank_not_declared", clauses.RATING))
        if proposal.rated:
            check_gap(edition, challenger, opponent)
    if stones == BY_TABLE:
        handicap, colour = _by_table(edition, proposal, size, (challenger or 0) - (opponent or 0))
    else:
        handicap, colour = _as_asked(edition, proposal, stones)
    if proposal.rated and handicap.stones == 0:
        colour = None
    setup: Setup = {"size": size, "stones": handicap.stones, "komi": handicap.komi}
    terms = Terms(proposal.game, clauses.BOOK, edition.number, setup, clock, proposal.rated)
    return Pairing(terms, colour, is_by_ratings=stones == BY_TABLE)


def handicap_of(terms: Terms) -> Handicap:
    return Handicap(int(terms.setup["stones"]), float(terms.setup["komi"]))


def _size(edition: Edition, proposal: Proposal) -> int:
    sizes = edition.rated_sizes if proposal.rated else edition.free_sizes
    size = proposal.setup.get("size", sizes[0])
    if size not in sizes:
        clause = clauses.RATED_BOARD if proposal.rated else clauses.FREE_BOARD
        raise Refused(Ruling("size_not_offered", clause, {"size": size, "offered": _listed(sizes)}))
    return int(size)


def _clock(edition: Edition, proposal: Proposal) -> TimeControl | None:
    asked = proposal.clock
    clock = edition.rated_clocks.get(asked) if isinstance(asked, str) else asked
    if clock in edition.rated_clocks.values():
        return clock
    if proposal.rated:
        raise Refused(Ruling("rated_clock_not_offered", clauses.RATED_TIME))
    if asked == CORRESPONDENCE:
        return None
    if (
        clock is None
        or clock.main not in [minutes * MINUTE for minutes in edition.free_main_minutes]
        or clock.byoyomi not in [seconds * SECOND for seconds in edition.free_byoyomi_seconds]
        or not 0 <= clock.reserves <= edition.free_most_reserves
        or clock.reserve_length != MINUTE
    ):
        offered: dict[str, Fact] = {
            "main": _listed(edition.free_main_minutes),
            "byoyomi": _listed(edition.free_byoyomi_seconds),
            "reserves": edition.free_most_reserves,
        }
        raise Refused(Ruling("free_clock_not_offered", clauses.FREE_TIME, offered))
    return clock


def _by_table(edition: Edition, proposal: Proposal, size: int, lead: int) -> tuple[Handicap, Side | None]:
    if size not in edition.rated_sizes:
        raise Refused(Ruling("table_needs_full_board", clauses.HANDICAP_TABLE))
    handicap = table_handicap(edition, abs(lead))
    colour = proposal.colour if handicap.stones == 0 else WHITE if lead > 0 else BLACK
    if proposal.setup.get("komi", handicap.komi) != handicap.komi or proposal.colour not in (None, colour):
        facts: dict[str, Fact] = {"stones": handicap.stones, "komi": handicap.komi}
        raise Refused(Ruling("table_differs", clauses.HANDICAP_TABLE, facts))
    return handicap, colour


def _as_asked(edition: Edition, proposal: Proposal, stones: float | str) -> tuple[Handicap, Side | None]:
    komi = proposal.setup.get("komi", 0 if stones else edition.even_komi)
    # Checked before they are converted, so that 2.5 stones are refused and not rounded.
    check_handicap(edition, (stones, komi), rated=proposal.rated)
    if stones and proposal.colour is None:
        clause = clauses.RATED_HANDICAP if proposal.rated else clauses.FREE_HANDICAP
        raise Refused(Ruling("colour_needed", clause, readings=("G15",)))
    return Handicap(int(stones), float(komi)), proposal.colour


def _listed(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))
