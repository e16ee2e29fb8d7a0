"""Ending a game with no winner by mail: offering it, accepting and declining."""

import re
from typing import Literal

from kiin.files.mail import phrases
from kiin.files.mail.sentences import Sentence
from kiin.games.protocol import Side, opponent
from kiin.referee.commands import Command, Decline, Move, Offer
from kiin.referee.state import GameState
from kiin.referee.verdicts import refuse

Word = Literal["offer", "accept", "decline"]

_DRAW = "(?:引き?分け?|ひきわけ|無勝負|勝負なし)"
_THE_DRAW = "(?:(?:a|the|your) )?(?:draw|no result)(?: offer)?"
# Each names the draw, as a bare 同意 may answer something that was said.
_WORDS: dict[Word, str] = {
    "offer": rf"{_DRAW}[をの ]?(?:提案|申し?(?:込み?|入れ|出))|(?:i )?offer {_THE_DRAW}",
    "accept": rf"{_DRAW}[にを ]?(?:同意|受諾|承諾)|(?:i )?accept {_THE_DRAW}",
    "decline": rf"{_DRAW}[はを ]?(?:拒否|お?断り)|(?:i )?decline {_THE_DRAW}",
}
_SENTENCES = {word: re.compile(rf" *(?:{each}){phrases.POLITE_END}", re.I) for word, each in _WORDS.items()}


def offer_word(sentence: Sentence) -> Word | None:
    return next((word for word, pattern in _SENTENCES.items() if pattern.fullmatch(sentence.plain)), None)


def offer_command(
    words: set[Word], command: Command | None, state: GameState, side: Side
) -> Offer | Decline | None:
    """What the words add to the reply's own command. Raises Refused."""
    if not words:
        return None
    is_offered = state.offer == opponent(side)
    ends_game = is_offered and "decline" not in words
    if len(words) > 1 or (command and (ends_game or not isinstance(command, Move))):
        raise refuse(state, "reply_offer_unclear")
    if "accept" in words and not is_offered:
        raise refuse(state, "no_offer")
    if "decline" in words:
        # A move declines by itself.
        return None if command and state.offer != side else Decline(side)
    return None if command and state.offer == side else Offer(side)
