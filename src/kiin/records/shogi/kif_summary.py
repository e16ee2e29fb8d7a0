"""The sentence that closes a line of play in KIF and KI2, such as まで64手で後手の勝ち."""

import re

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.records.shogi import endings
from kiin.records.shogi.names import EVEN_SEATS, HANDICAP_SEATS
from kiin.records.shogi.record import End

SUMMARY = re.compile(r"まで[、\s]*+(?:(\d{1,6})手(?:で|にて)?)?[、\s]*+(.*)")

_KEYWORDS = {
    "切れ": endings.OUT_OF_TIME,
    "千日手": endings.REPEATED,
    "詰": endings.MATED,
    "投了": endings.RESIGNED,
}


def end_by_summary(end: End | None, words: str, turn: Side, is_numbered: bool) -> End:
    """`end` is what the list of moves gave. `words` follow the count of moves."""
    plain = words.replace(HANDICAP_SEATS[BLACK], EVEN_SEATS[BLACK])
    plain = plain.replace(HANDICAP_SEATS[WHITE], EVEN_SEATS[WHITE])
    if end is None:
        ending = _ending(plain, turn)
        # A numbered list would have had 投了 as its last entry.
        end = End(endings.LOST if is_numbered and ending == endings.RESIGNED else ending)
    if plain not in ("詰", end.ending.told(turn, EVEN_SEATS)):
        end.summary = words
    return end


def gives_result(words: str, ending: endings.Ending, turn: Side) -> bool:
    """Whether these words alone would be read as the same result. A record may contradict itself."""
    return end_by_summary(None, words, turn, is_numbered=False).ending.wins == ending.wins


def _ending(words: str, turn: Side) -> endings.Ending:
    for ending in endings.ENDINGS:
        if words == ending.told(turn, EVEN_SEATS):
            return ending
    for keyword, ending in _KEYWORDS.items():
        if keyword in words:
            return ending
    for ending in (endings.WON, endings.LOST):
        if ending.told(turn, EVEN_SEATS) in words:
            return ending
    return endings.INTERRUPTED
