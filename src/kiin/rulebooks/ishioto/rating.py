"""The rating formula (レーティング式)."""

from kiin.games.protocol import BLACK, Side
from kiin.rulebooks.ishioto import clauses
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulebooks.ishioto.handicap import Handicap, handicap_value
from kiin.rulings import Fact, Ruling


def gain(edition: Edition, black: int, white: int, value: int, winner: Side) -> int:
    """What the winner gains and the loser drops, from their ratings at the start and the handicap's value."""
    return max(edition.least_gain, (_hundredths(edition, black, white, value, winner) + 50) // 100)


def explain_gain(edition: Edition, black: int, white: int, handicap: Handicap, winner: Side) -> Ruling:
    """The same gain, as the fact `gain`, with every figure of its sum."""
    value = handicap_value(edition, handicap)
    points = gain(edition, black, white, value, winner)
    hundredths = _hundredths(edition, black, white, value, winner)
    readings = ["G2", "G4"] if handicap.stones else ["G4"]
    if hundredths < 100 * edition.least_gain:
        readings.append("G6")
    elif hundredths % 100:
        readings.append("G5")
    facts: dict[str, Fact] = {
        "winner": winner,
        "winner_rating": black if winner == BLACK else white,
        "loser_rating": white if winner == BLACK else black,
        "stones": handicap.stones,
        "komi": handicap.komi,
        "handicap": value if winner == BLACK else -value,
        "base": edition.base_gain,
        "per_100_points": edition.gain_per_100_points,
        "hundredths": hundredths,
        "gain": points,
    }
    return Ruling("rating_gain", clauses.RATING_FORMULA, facts, (*readings, "G8"))


def _hundredths(edition: Edition, black: int, white: int, value: int, winner: Side) -> int:
    # Whole hundredths keep the arithmetic exact, so that 10.5 rounds up.
    white_ahead = white - (black + value)
    loser_ahead = white_ahead if winner == BLACK else -white_ahead
    return 100 * edition.base_gain + edition.gain_per_100_points * loser_ahead
