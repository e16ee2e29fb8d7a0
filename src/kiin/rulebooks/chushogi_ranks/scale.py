"""The ranks (Articles 2 and 3) and the handicaps, each in rising order. A level is a place in `RANKS`."""

from kiin.games.chushogi.start import HANDICAPS
from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulings import Refused, Ruling

RANKS = (*(f"{kyu}級" for kyu in range(10, 0, -1)), *(f"{dan}段" for dan in "初二三四五六七八九"))
LEVELS = {rank: level for level, rank in enumerate(RANKS)}
UNRANKED = -1
TENTH_KYU, FIRST_KYU = LEVELS["10級"], LEVELS["1級"]
FIRST_DAN, THIRD_DAN, FIFTH_DAN = LEVELS["初段"], LEVELS["三段"], LEVELS["五段"]
MIDDLE_DAN, HIGH_DAN = LEVELS["四段"], LEVELS["六段"]

SEVERITY = {handicap: severity for severity, handicap in enumerate(HANDICAPS)}
EVEN_GAME = next(iter(HANDICAPS))


def level_of(rank: str) -> int:
    """Of a rank, or of the blank that stands for none. Raises Refused."""
    if rank and rank not in LEVELS:
        raise Refused(Ruling("not_a_chushogi_rank", clauses.SCOPE, {"rank": rank}))
    return LEVELS.get(rank, UNRANKED)


def rank_at(level: int) -> str:
    return "" if level == UNRANKED else RANKS[level]


def check_handicap(handicap: str) -> None:
    if handicap not in SEVERITY:
        facts = {"given": handicap, "offered": ", ".join(HANDICAPS)}
        raise Refused(Ruling("not_an_official_handicap", clauses.OFFICIAL_GAMES, {**facts}))
