"""The rating formula (レーティング式)."""

from kiin.games.protocol import BLACK, Side
from kiin.rulebooks.ishioto import clauses
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulebooks.ishioto.handicap import Handicap, handicap_value
from kiin.rulings import Fact, Ruling

_BEFORE_FLOOR = {"half_up": 50, "down": 0, "up": 99}


def gain(edition: Edition, black: int, white: int, value: int, winner: Side) -> int:
    """What the winner gains and the loser drops, from their ratings at the start and the handicap's value."""
    points = _rounded(edition, _hundredths(edition, black, white, value, winner))
    if edition.least_gain is not None and points < edition.least_gain:
        return edition.least_gain
    return points if edition.most_gain is None else min(points, edition.most_gain)


def explain_gain(edition: Edition, black: int, white: int, handicap: Handicap, winner: Side) -> Ruling:
    """The same gain, as the fact `gain`, with every figure of its sum."""
    value = handicap_value(edition, handicap)
    points = gain(edition, black, white, value, winner)
    hundredths = _hundredths(edition, black, white, value, winner)
    readings = ["G2", "G4"] if handicap.stones else ["G4"]
    least = edition.least_gain
    if points != _rounded(edition, hundredths) or (least is not None and hundredths < 100 * least):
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


def _rounded(edition: Edition, hundredths: int) -> int:
    if edition.rounding == "half_even":
        return round(hundredths, -2) // 100
    return (hundredths + _BEFORE_FLOOR[edition.rounding]) // 100


def _hundredths(edition: Edition, black: int, white: int, value: int, winner: Side) -> int:
    # Whole hundredths keep the arithmetic exact, so that 10.5 rounds up.
    white_ahead = white - (black + value)
    loser_ahead = white_ahead if winner == BLACK else -white_ahead
    return 100 * edition.base_gain + edition.gain_per_100_points * loser_ahead
