"""The two books have the same clauses, each named for its subject."""

from typing import Final

FEDERATION: Final = "federation"
LISHOGI: Final = "lishogi"

MOVES: Final = "moves"
TWO_STEPS: Final = "two-steps"
PROMOTION: Final = "promotion"
LION_TRADE: Final = "lion-trade"
COUNTERSTRIKE: Final = "counterstrike"
ROYALS: Final = "royals"
BARE_KING: Final = "bare-king"
REPETITION: Final = "repetition"
HANDICAPS: Final = "handicaps"
ENDINGS: Final = "endings"
