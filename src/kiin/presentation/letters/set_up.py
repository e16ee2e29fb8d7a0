"""What a letter tells White of the set-up before a chu shogi handicap game."""

from kiin.games.chushogi.set_up import BEGIN, DEFAULT, READY, SetUp
from kiin.presentation.language import Language, phrase
from kiin.presentation.letters.draft import Paragraph, words
from kiin.records.chushogi.move_text import write_last
from kiin.records.chushogi.names import SET_UP_WORDS

_STAGES = {
    "offered": phrase(
        "The board shows the standard set-up, and you may simply move. To set up your own way first, reply "
        "“{begin}”, and then send one step in each reply."
    ),
    "leaving_out": phrase(
        "Reply with the gold, silver, copper or leopard on your right that you leave out, written like "
        "{example}. “{default}” restores the standard set-up."
    ),
    "filling": phrase(
        "Reply with the gold, silver, copper or leopard that fills a hole, written like {example}. "
        "“{default}” restores the standard set-up."
    ),
    "moving": phrase(
        "Set-up moves left: {count}. Reply with one step of a gold, silver, copper or leopard within your "
        "four ranks, written like {example}. “{ready}” stops here, and “{default}” restores the standard "
        "set-up."
    ),
}


def set_up_advice(position: SetUp, language: Language) -> list[Paragraph]:
    if position.stage not in _STAGES:
        return []
    step = position.legal_moves()[0]
    begin, ready, default = (
        SET_UP_WORDS[each] if language == "ja" else each for each in (BEGIN, READY, DEFAULT)
    )
    text = words(
        _STAGES[position.stage],
        language,
        example=write_last(position.play(step), step),
        count=position.moves_left,
        begin=begin,
        ready=ready,
        default=default,
    )
    return [Paragraph(text)]
