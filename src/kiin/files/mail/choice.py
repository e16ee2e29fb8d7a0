"""From the moves that a reply states to the one that it plays."""

from kiin.catalogue import Notation
from kiin.files.mail.written_moves import WrittenMove
from kiin.games.protocol import MoveError, Side
from kiin.referee.commands import Move, Resign
from kiin.referee.state import PLAYING, GameState
from kiin.referee.verdicts import refuse, refuse_move

_MOST_NAMED = 5


def repeats_last_move(written: WrittenMove, state: GameState, notation: Notation) -> bool:
    if not state.moves or written.is_resignation:
        return False
    last = state.moves[-1]
    is_in_place = written.may_be(last.side, len(state.moves))
    return is_in_place and notation.names_last(state.position, last.move, written.text)


def playable(written: WrittenMove, state: GameState, side: Side, notation: Notation) -> bool:
    """Whether the text could be a move of the sender's, even an ambiguous one."""
    if (
        state.phase != PLAYING
        or state.position.turn != side
        or not written.may_be(side, len(state.moves) + 1)
    ):
        return False
    try:
        state.position.play(written.read(state.position, notation))
    except MoveError as error:
        return bool(error.candidates)
    return True


def chosen(
    stated: list[WrittenMove], state: GameState, side: Side, notation: Notation, is_emphatic: bool
) -> Move | Resign | None:
    """Raises Refused. `is_emphatic` says that the reply is nothing but its move, or says “I play” it."""
    if stated and repeats_last_move(first := stated[0], state, notation):
        if len(stated) > 1 or not playable(first, state, side, notation):
            stated = stated[1:]
        # A pass that answers a pass is the usual way to end, and can be undone by resuming.
        elif not is_emphatic and (move := _read(first, state, side, notation)) != state.moves[-1].move:
            mark = next(mark for mark, owner in notation.side_marks if owner == side)
            spelt = notation.write_last(state.position.play(move), move)
            raise refuse(state, "reply_whose_move", move=first.whole, candidates=mark + spelt)
    distinct = list({each.whole: each for each in stated}.values())
    moves = [each for each in distinct if not each.is_resignation]
    if not moves:
        if any(each.side not in (None, side) for each in distinct):
            raise refuse(state, "reply_wrong_side", move=distinct[0].whole)
        return Resign(side) if distinct else None
    named = "、".join(each.whole for each in distinct[:_MOST_NAMED])
    if len(moves) < len(distinct):
        raise refuse(state, "reply_two_moves", candidates=named)
    is_our_turn = state.phase == PLAYING and state.position.turn == side
    if is_our_turn and len(moves) > 1 and not all(playable(each, state, side, notation) for each in moves):
        raise refuse(state, "reply_two_moves", candidates=named)
    readings = {_read(each, state, side, notation) for each in moves}
    if len(readings) > 1:
        raise refuse(state, "reply_two_moves", candidates=named)
    return Move(side, readings.pop(), len(state.moves))


def _read(written: WrittenMove, state: GameState, side: Side, notation: Notation) -> str:
    if state.phase != PLAYING:
        raise refuse(state, "counting_now")
    if state.position.turn != side:
        raise refuse(state, "not_your_turn")
    if written.side not in (None, side):
        raise refuse(state, "reply_wrong_side", move=written.whole)
    if not written.may_be(side, len(state.moves) + 1):
        raise refuse(state, "reply_wrong_number", move=written.whole, expected=len(state.moves) + 1)
    try:
        move = written.read(state.position, notation)
        state.position.play(move)
    except MoveError as error:
        raise refuse_move(state, error) from None
    return move
