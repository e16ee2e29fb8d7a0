"""The challenge form's choices for another game like an earlier one."""

from contextlib import suppress
from typing import Any

from kiin.catalogue import book_for
from kiin.games.protocol import BLACK, WHITE
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.terms import CORRESPONDENCE, Proposal
from kiin.rulebooks.ishioto.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.ishioto.terms import BY_TABLE
from kiin.rulings import Refused
from kiin.storage.models import Game, Member
from kiin.web.forms.challenge import CUSTOM


def choices_of(game: Game, member: Member) -> dict[str, Any]:
    terms = game.terms
    side, rival = (BLACK, game.white) if game.black == member else (WHITE, game.black)
    choices = {
        "opponent": rival.name,
        "kind": "rated" if terms.rated else "free",
        "colour": "" if game.by_nigiri else side,
        **_clock(terms.clock),
        **terms.setup,
        "komi": int(terms.setup["komi"]) if terms.setup["stones"] else 0,
    }
    # The ratings have moved, and the table's handicap may have moved with them.
    return choices | {"stones": BY_TABLE} if _was_by_table(game) else choices


def _clock(clock: TimeControl | None) -> dict[str, Any]:
    if clock is None:
        return {"clock": CORRESPONDENCE}
    return {
        "clock": next((name for name, named in BOOK.rated_clocks.items() if named == clock), CUSTOM),
        "main": clock.main // MINUTE,
        "byoyomi": clock.byoyomi // SECOND,
        "reserves": clock.reserves,
    }


def _was_by_table(game: Game) -> bool:
    terms = game.terms
    if terms.rated and terms.clock:
        by_table = Proposal(terms.game, True, terms.clock)
        with suppress(Refused):
            pairing = book_for(by_table).pair(by_table, game.black_rating, game.white_rating)
            return pairing.terms == terms and pairing.colour != WHITE
    return False
