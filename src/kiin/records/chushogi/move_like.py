"""What looks like a chu shogi move in prose.

It is wider than what can be read, so that a slip such as 13六歩 is queried and not passed on as chat.
"""

import re
from typing import Final

from kiin.games.chushogi.set_up import BEGIN, DEFAULT, LEAVE_OUT, READY
from kiin.records.chushogi.names import KINDS_BY_NAME, LEFT_OUT, SET_UP_WORDS, VARIANTS
from kiin.records.shogi.written import MOTION, PLACE, PROMOTION

_FORMS = {usual: f"[{chr(usual)}{chr(other)}]" for other, usual in VARIANTS.items()}
_PIECE = "(?:" + "|".join(sorted(KINDS_BY_NAME, key=len, reverse=True)).translate(_FORMS) + ")"
_KANJI = "(?:十[一二三]?|[一二三四五六七八九])"
_FIGURE = f"(?:1[0-9]|[1-9]|{_KANJI})"
_SQUARE = f"(?<![0-9]){_FIGURE}[ の-]?{_FIGURE}"
_LANDING = f"(?:[同仝](?:じく)? {{0,2}}(?:{_SQUARE})?|{_SQUARE} ?[同仝]?)"
_ROUTE = f"(?:{_LANDING}[・,、→] ?)?{_LANDING} ?"
_DETAILS = "".join(
    "(?: ?" + re.sub(r"\?P<\w+>", "?:", each).removesuffix("?") + ")?" for each in (PLACE, MOTION, PROMOTION)
)
# じっと is an everyday word too: じっと我慢.
_RETURN = "(?:居[喰食]い?|じっと(?![一-龥]|して|こら|がまん))"
_ORIGIN = rf"(?: ?\(←?{_SQUARE}\))?"
_USI = rf"(?:[0-9]{{1,2}}[a-l]){{2,3}}\+?|{LEAVE_OUT}[0-9]{{1,2}}[a-l]"

MOVE_LIKE: Final = (
    rf"(?:{_ROUTE})?(?:{_PIECE}{_DETAILS} ?)?(?:{_RETURN}|\({_RETURN}\)){_ORIGIN}"
    rf"|{_ROUTE}{_PIECE}(?![曜額])(?:{LEFT_OUT}|{_DETAILS}{_ORIGIN})"
    rf"|(?<![0-9])(?:1[0-2]|[1-9]){_KANJI}"
    rf"|(?<![A-Za-z0-9])(?i:{_USI})(?![A-Za-z0-9])"
    rf"|{'|'.join(sorted(SET_UP_WORDS.values(), key=len, reverse=True))}"
    # These are everyday words, except as a whole sentence.
    rf"|(?:^|(?<=^ ))(?i:{BEGIN}|{READY}|{DEFAULT})(?=[ .!]*$)"
)
