"""Names for the kinds of official game, and for an event and a game."""

from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.wording.chushogi.names import handicap_name
from kiin.presentation.wording.terms import listed, rank_name, seat_name
from kiin.rulebooks.chushogi_ranks import history
from kiin.rulebooks.chushogi_ranks.scale import EVEN_GAME, RANKS
from kiin.rulebooks.chushogi_ranks.tally import Bout

DOMAIN = "ranks"

KINDS = {
    history.CORRESPONDENCE: phrase("Correspondence tournament"),
    history.MEETING: phrase("The club's own meeting"),
    history.APPROVED: phrase("Approved meeting"),
    history.RECOGNISED: phrase("Recognised game"),
    history.CASUAL: phrase("Casual game"),
}

# By how the game was settled, and whether this player won it.
_BY_DEFAULT = {
    ("walkover", True): phrase("Walkover against {name} ({rank})"),
    ("walkover", False): phrase("Forfeited to {name} ({rank})"),
    ("adjudicated", True): phrase("Adjudicated a win over {name} ({rank})"),
    ("adjudicated", False): phrase("Adjudicated a loss to {name} ({rank})"),
    ("adjudicated", None): phrase("Adjudicated a draw with {name} ({rank})"),
    ("void", None): phrase("A loss for both, with {name} ({rank})"),
}


def kind_name(kind: str, language: Language) -> str:
    return translate(DOMAIN, language, KINDS[kind])


def bout_result(bout: Bout, opponent: str, language: Language) -> str:
    """With the rank that the opponent had for this game."""
    if settled := _BY_DEFAULT.get((bout.game.how, bout.is_won if bout.game.winner else None)):
        wording = settled
    elif bout.game.winner is None:
        wording = phrase("Drew with {name} ({rank})")
    else:
        wording = phrase("Beat {name} ({rank})") if bout.is_won else phrase("Lost to {name} ({rank})")
    rank = rank_name(RANKS[bout.opponent_level], language)
    return translate(DOMAIN, language, wording).format(name=opponent, rank=rank)


def bout_terms(bout: Bout, language: Language) -> str:
    handicap = handicap_name(bout.game.handicap, language)
    if bout.game.handicap == EVEN_GAME:
        return handicap
    return listed([handicap, seat_name(bout.side, language, has_handicap=True)], language)
