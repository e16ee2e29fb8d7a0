"""A game of chu shogi that the referee ran, as KIF."""

from kiin.games.chushogi.start import EVEN
from kiin.records.chushogi.kif_head import HANDICAP_HEADER
from kiin.records.chushogi.kif_writer import STYLE
from kiin.records.played import PlayedGame
from kiin.records.shogi.kif_writer import write_numbered
from kiin.records.shogi.played import played_record


def write_played_kif(game: PlayedGame) -> str:
    """The record starts from the board as White set it up."""
    played, setup = played_record(game), game.state.terms.setup
    if "rules" in setup:
        played.record.headers.append(("ルール", str(setup["rules"])))
    if setup["handicap"] != EVEN:
        played.record.headers.append((HANDICAP_HEADER, str(setup["handicap"])))
    return write_numbered(STYLE, played)
