"""Positions as a page draws them: the present one, earlier ones, and those of a line that is only tried."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from msgspec.structs import replace

from kiin.catalogue import game_kind
from kiin.games.chushogi.position import ChuPosition
from kiin.games.go.atari import stones_taken
from kiin.games.go.position import GoPosition
from kiin.games.protocol import SIDES, Countable, MoveError, Position
from kiin.games.shogi.position import ShogiPosition
from kiin.presentation.chushogi_view import details
from kiin.presentation.language import Language
from kiin.presentation.shogi_view import kings
from kiin.presentation.wording import sentence
from kiin.referee.state import PLAYING, GameState, Outcome, Played
from kiin.referee.verdicts import refuse, refuse_move

Frame = dict[str, Any]


def frame(state: GameState, position: Position, ply: int, last: Played | None) -> Frame:
    pieces = position.pieces()
    return {
        "ply": ply,
        "turn": position.turn,
        "last": last and _move(state, position, last),
        "pieces": pieces,
        "captures": {side: position.captures(side) for side in SIDES},
        **(kings(state, position, pieces) if isinstance(position, ShogiPosition) else {}),
        **(details(state, position) if isinstance(position, ChuPosition) else {}),
    }


def options(position: Position) -> Frame:
    """What may be played. A page takes captured stones off by `takes`, before the server has answered."""
    takes = {"takes": stones_taken(position)} if isinstance(position, GoPosition) else {}
    return {"legal": position.legal_moves(), **takes}


def replay(state: GameState, language: Language) -> list[Frame]:
    """The first position, then what each move changed. A point that was cleared holds null."""
    frames = []
    before: dict[str, str] = {}
    for ply, (position, last) in enumerate(zip(positions(state), (None, *state.moves), strict=True)):
        shown = frame(state, position, ply, last)
        after = shown["pieces"]
        shown["pieces"] = {point: after.get(point) for point, _ in before.items() ^ after.items()}
        if last and last.note:
            shown["last"]["note"] = sentence(last.note, language)
        frames.append(shown)
        before = after
    return frames


def trial(
    state: GameState, ply: int, line: Sequence[str], language: Language, typed: str | None = None
) -> Frame:
    """Where a line leads from the position after `ply` moves, and how it may go on. Raises Refused.

    `typed` is one more move, as a person writes it.
    """
    if not 0 <= ply <= len(state.moves):
        raise refuse(state, "wrong_ply", ply=ply, played=len(state.moves))
    # Replayed, as a position of the live game would go on remembering the lines that were tried from it.
    position = next(islice(positions(state), ply, None))
    is_present = ply == len(state.moves) and state.phase == PLAYING
    if is_present and position.facts() and isinstance(position, Countable):
        # Play has been resumed from the count, perhaps with the other side to move.
        position = position.resume(state.position.turn)
    moves = list(state.moves[:ply])
    try:
        for text in line:
            moves.append(Played(position.turn, position.parse_move(text)))
            position = position.play(moves[-1].move)
        if typed is not None:
            moves.append(Played(position.turn, _read(state, position, typed)))
            position = position.play(moves[-1].move)
    except MoveError as error:
        raise refuse_move(state, error) from None
    verdict = state.book.after_move(replace(state, position=position, moves=tuple(moves)))
    ending = sentence(verdict.ruling, language) if isinstance(verdict, Outcome) else None
    shown = frame(state, position, len(moves), moves[-1] if moves else None)
    return shown | ({"legal": []} if ending else options(position)) | {"ending": ending}


def written_line(state: GameState, line: Sequence[str]) -> list[dict[str, Any]]:
    """Legal moves from the present position, as people write them."""
    position, written = state.position, []
    for move in line:
        played, position = Played(position.turn, move), position.play(move)
        written.append(_move(state, position, played))
    return written


def positions(state: GameState) -> Iterator[Position]:
    position = game_kind(state.terms.game).start(state.terms.setup)
    yield position
    for played in state.moves:
        if position.facts() and isinstance(position, Countable):
            # Only resuming from the count lets a move follow such a position.
            position = position.resume(played.side)
        position = position.play(played.move)
        yield position


def _read(state: GameState, position: Position, typed: str) -> str:
    """It may be typed as it was heard, with the mover's name and with spaces."""
    notation, text = game_kind(state.terms.game).notation, "".join(typed.split())
    for mark, side in notation.side_marks:
        if side == position.turn and text.lower().startswith(mark):
            text = text[len(mark) :]
    return notation.read(position, text)


def _move(state: GameState, after: Position, played: Played) -> dict[str, Any]:
    text = game_kind(state.terms.game).notation.write_last(after, played.move)
    return {"side": played.side, "move": played.move, "text": text, "isNoted": played.note is not None}
