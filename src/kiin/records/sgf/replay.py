"""A Go record played out on the board, which alone knows what is legal."""

from kiin.games.go.position import GoPosition
from kiin.games.protocol import BLACK, IllegalMove
from kiin.records.protocol import Fault, Replay
from kiin.records.sgf.game_info import GameInfo
from kiin.records.sgf.meaning import GoRecord, Move
from kiin.records.sgf.rules import Line, rules_named
from kiin.records.sgf.syntax import Source


def empty_line(info: GameInfo) -> Line:
    komi = 0 if isinstance(info.komi, Fault) else info.komi
    return Line(GoPosition(info.grid, komi), rules_named(info.rules))


def illegal_move(source: Source, move: Move, number: int, error: IllegalMove, rows: int) -> Fault:
    line = source.line_of(move.node, "B" if move.side == BLACK else "W")
    return Fault(error.reason, line, {"number": number, "side": move.side, "move": error.move, "rows": rows})


def replay(source: Source, record: GoRecord, line: int) -> Replay:
    """Stops before the first move that the record's own rules forbid."""
    info = record.info
    played = empty_line(info)
    moves, illegal = 0, None
    for step in record.steps:
        if not isinstance(step, Move):
            played.arrange(step)
            continue
        try:
            played.play(step)
        except IllegalMove as error:
            illegal = illegal_move(source, step, moves + 1, error, info.grid.height)
            break
        moves += 1

    position = played.position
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
