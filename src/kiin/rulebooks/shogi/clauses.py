"""The usual rules have no one text, so each clause is named for its subject."""

from kiin.rulings import Clause

BOOK = "standard"

MOVES = Clause(BOOK, "moves")
PROMOTION = Clause(BOOK, "promotion")
DROPS = Clause(BOOK, "drops")
MATE = Clause(BOOK, "mate")
REPETITION = Clause(BOOK, "repetition")
DECLARATION = Clause(BOOK, "declaration")
HANDICAPS = Clause(BOOK, "handicaps")
ENDINGS = Clause(BOOK, "endings")
