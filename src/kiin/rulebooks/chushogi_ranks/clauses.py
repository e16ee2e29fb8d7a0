"""The book's clauses, by their numbers."""

from kiin.rulings import Clause

BOOK = "chushogi-ranks"

SCOPE = Clause(BOOK, "1-3")
OFFICIAL_GAMES = Clause(BOOK, "4")
FIRST_RANK = Clause(BOOK, "5(1)")
KYU = Clause(BOOK, "5(2)")
FIRST_DAN = Clause(BOOK, "5(3)")
SECOND_DAN = Clause(BOOK, "5(4)")
THIRD_DAN = Clause(BOOK, "5(5)")
RECENT_GAMES = Clause(BOOK, "5(6)ア")
TOTAL_WINS = Clause(BOOK, "5(6)イ")
SIXTH_DAN = Clause(BOOK, "5(7)")
HIGHEST_DANS = Clause(BOOK, "5(8)")
FOULS = Clause(BOOK, "5(9)")
OWN_CRITERIA = Clause(BOOK, "6")
AMENDMENT = Clause(BOOK, "7")
LOOK_BACK = Clause(BOOK, "8")

BY_DAN = {"初段": FIRST_DAN, "二段": SECOND_DAN, "三段": THIRD_DAN}
