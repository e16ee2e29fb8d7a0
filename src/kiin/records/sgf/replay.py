"""A Go record played out on the board, which alone knows what is legal."""

from kiin.games.go.position import PASS, GoPosition
from kiin.games.protocol import BLACK, IllegalMove
from kiin.records.protocol import Fault, Replay
from kiin.records.sgf.meaning import GoRecord, Move
from kiin.records.sgf.points import PASS_POINT
from kiin.records.sgf.syntax import Source


def replay(source: Source, record: GoRecord, line: int) -> Replay:
    """Stops before the first illegal move. SGF lets a side move twice running, so that is not one."""
    info = record.info
    position = GoPosition(info.grid, 0 if isinstance(info.komi, Fault) else info.komi)
    moves, illegal = 0, None
    for step in record.steps:
        if not isinstance(step, Move):
            position = position.arrange(step.black, step.white, step.empty, step.turn)
            continue
        if step.side != position.turn:
            position = position.resume(step.side)
        try:
            position = position.play(PASS) if step.point == PASS_POINT else position.place(step.point)
        except IllegalMove as error:
            move_line = source.line_of(step.node, "B" if step.side == BLACK else "W")
            illegal = Fault(
                error.reason, move_line, {"number": moves + 1, "side": step.side, "move": error.move}
            )
            break
        moves += 1

    dead = None
    if illegal is None and record.territories:
        black_territory, white_territory = record.territories
        dead = info.grid.names_of(position.black & white_territory | position.white & black_territory)
    return Replay(
        game="go",
        line=line,
        black=info.black,
        white=info.white,
        moves=moves,
        position=position,
        illegal=illegal,
        dead=dead,
        counting_rules=info.rules,
        doubts=record.doubts,
    )
