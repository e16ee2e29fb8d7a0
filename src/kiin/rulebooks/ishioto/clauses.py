"""The book's clauses. It numbers none, so each is named for its heading."""

from kiin.rulings import Clause

BOOK = "ishioto"

RATED_BOARD = Clause(BOOK, "rated-board")
RATED_TIME = Clause(BOOK, "rated-time")
RATED_HANDICAP = Clause(BOOK, "rated-handicap")
RATED_LIMIT = Clause(BOOK, "rated-limit")
FREE_BOARD = Clause(BOOK, "free-board")
FREE_TIME = Clause(BOOK, "free-time")
FREE_HANDICAP = Clause(BOOK, "free-handicap")
RESIGNATION = Clause(BOOK, "resignation")
COUNTING = Clause(BOOK, "counting")
TIME_LOSS = Clause(BOOK, "time-loss")
JIGO = Clause(BOOK, "jigo")
CYCLES = Clause(BOOK, "cycles")
DISCONNECTION = Clause(BOOK, "disconnection")
UNDER_TWO_MOVES = Clause(BOOK, "under-two-moves")
RATING = Clause(BOOK, "rating")
RATING_FORMULA = Clause(BOOK, "rating-formula")
HANDICAP_TABLE = Clause(BOOK, "handicap-table")
RANK_TABLE = Clause(BOOK, "rank-table")
