"""Which games may count at all (Articles 4 and 5(9))."""

from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.history import APPROVED, CASUAL, NONE, REJECTED, WAITING, Played
from kiin.rulings import Ruling

CASUAL_GAME = Ruling("casual_game", clauses.OFFICIAL_GAMES)
_BY_DEFAULT = Ruling("not_won_on_the_board", clauses.OFFICIAL_GAMES, readings=("D18",))
_VOIDED = Ruling("result_voided", clauses.OFFICIAL_GAMES)
_NO_RECORD = Ruling("record_needed", clauses.OFFICIAL_GAMES)
_RECORDS = {
    WAITING: Ruling("record_waiting", clauses.OFFICIAL_GAMES),
    REJECTED: Ruling("record_rejected", clauses.OFFICIAL_GAMES),
}
FOULS = {
    WAITING: Ruling("foul_waiting", clauses.FOULS, readings=("D13",)),
    REJECTED: Ruling("foul_rejected", clauses.FOULS, readings=("D13",)),
}


def obstacle(game: Played) -> Ruling | None:
    """Why the game counts for neither player, if that is so."""
    if game.is_void:
        return _VOIDED
    if game.kind == CASUAL:
        return CASUAL_GAME
    if game.is_by_default:
        return _BY_DEFAULT
    if game.kind == APPROVED and game.record == NONE:
        return _NO_RECORD
    return _RECORDS.get(game.record) or FOULS.get(game.foul)
