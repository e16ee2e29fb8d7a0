"""What a page's board says to a screen reader, and what its timekeeper reads aloud."""

from functools import cache

from kiin.presentation.language import Language, phrase, translate

DOMAIN = "board"

_WORDS = {
    "start": phrase("The starting position."),
    "numbered": phrase("Move {number}: {move}"),
    "sentence": phrase("{text}."),
    "comma": phrase(", "),
    "pass": phrase("pass"),
    "check": phrase("Check."),
    "takes": phrase("Takes: {pieces}."),
    "takesStone": phrase("Takes 1 stone."),
    "takesStones": phrase("Takes {count} stones."),
    "toPlay": phrase("{side} to play."),
    "toConfirm": phrase("{move}. Confirm it, or cancel."),
    "lifted": phrase("Picked up: {piece}."),
    "targets": phrase("You can choose {points}."),
    "manyTargets": phrase("You can choose from {count} squares."),
    "noTargets": phrase("It cannot move."),
    "putBack": phrase("The piece is put back."),
    "notNow": phrase("You can move only on your own turn, with the latest position on the board."),
    "markedDead": phrase("Marked dead: {points}."),
    "markedAlive": phrase("Marked alive: {points}."),
    "empty": phrase("empty"),
    "inHand": phrase("In hand"),
    "owned": phrase("{side}'s {piece}"),
    "howMany": phrase("{count} of them"),
    "noClock": phrase("This game has no clock."),
    "reserves": phrase("{count} in reserve"),
    "aloud": phrase("Byoyomi will be read aloud."),
    "byoyomiBegins": phrase("Your main time is over. Byoyomi begins."),
    "reserveBegins": phrase("A reserve period begins. {count} more left."),
    "lastReserveBegins": phrase("Your last reserve period begins."),
}
# By the style in which a mark is drawn.
_MARKS = {
    "lifted": phrase("picked up"),
    "target": phrase("can be chosen"),
    "barred": phrase("may not be taken"),
    "last": phrase("last move"),
    "chosen": phrase("to be confirmed"),
    "check": phrase("in check"),
    "goal": phrase("the king's goal"),
    "dead": phrase("dead"),
    "owned-black": phrase("Black's territory"),
    "owned-white": phrase("White's territory"),
    "seki": phrase("seki"),
    "open-border": phrase("open border"),
    "weak-point": phrase("needs a defensive move"),
}
_SHOGI_PIECES = {
    "K": phrase("king"),
    "R": phrase("rook"),
    "B": phrase("bishop"),
    "G": phrase("gold"),
    "S": phrase("silver"),
    "N": phrase("knight"),
    "L": phrase("lance"),
    "P": phrase("pawn"),
    "+R": phrase("dragon"),
    "+B": phrase("horse"),
    "+S": phrase("promoted silver"),
    "+N": phrase("promoted knight"),
    "+L": phrase("promoted lance"),
    "+P": phrase("tokin"),
}


@cache
def board_words(language: Language) -> dict[str, dict[str, str]]:
    tables = {"words": _WORDS, "marks": _MARKS, "pieces": _SHOGI_PIECES}
    return {
        name: {key: translate(DOMAIN, language, english) for key, english in table.items()}
        for name, table in tables.items()
    }
