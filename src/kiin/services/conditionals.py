"""Conditional moves: a waiting player's prepared answers, which nobody else sees."""

from collections.abc import Sequence

from kiin.games.protocol import Position, Side, opponent
from kiin.referee import commands as c
from kiin.referee.decide import decide
from kiin.referee.evolve import evolve
from kiin.referee.match import Match
from kiin.referee.state import PLAYING, GameState
from kiin.rulings import refusal
from kiin.services.store import log, writer
from kiin.storage.models import Conditional, Member

MOST_LINES = 20
MOST_MOVES_IN_A_LINE = 20

Lines = Sequence[Sequence[str]]


def lines_of(member: Member, game_id: int) -> list[list[str]]:
    """Each line alternates the opponent's move and the member's, from the present position."""
    match = log.read(game_id)
    _side_of(member, match)
    return stored(match, member.id)


def stored(match: Match, member_id: int) -> list[list[str]]:
    kept = Conditional.objects.filter(game=match.id, member=member_id, ply=len(match.state.moves)).first()
    return kept.lines if kept and match.state.phase == PLAYING else []


def set_lines(member: Member, game_id: int, ply: int, lines: Lines) -> None:
    def unit() -> None:
        match = log.current(game_id)
        side, played = _side_of(member, match), len(match.state.moves)
        if ply != played:
            raise refusal("wrong_ply", ply=ply, played=played)
        keep(match, side, match.state, lines)

    writer.run(unit)


def keep(match: Match, side: Side, state: GameState, lines: Lines) -> None:
    """Part of a unit. The lines start from `state`, perhaps a move ahead of the match. Raises Refused."""
    checked = _checked(state, side, lines) if lines else []
    Conditional.objects.update_or_create(
        {"ply": len(state.moves), "lines": checked}, game_id=match.id, member_id=match.player(side).id
    )


def take_answer(match: Match, before: Position) -> c.Move | None:
    """Part of a unit. The prepared answer to the move just played from `before`, if there is one."""
    state = match.state
    side, ply = state.position.turn, len(state.moves)
    kept = Conditional.objects.filter(game=match.id, member=match.player(side).id, ply=ply - 1).first()
    if kept is None:
        return None
    followed = _followed(kept.lines, before, state)
    if not followed or state.phase != PLAYING:
        kept.delete()
        return None
    kept.ply, kept.lines = ply + 1, [line[2:] for line in followed if line[2:]]
    kept.save()
    return c.Move(side, followed[0][1], ply)


def _followed(lines: list[list[str]], before: Position, state: GameState) -> list[list[str]]:
    """A lion has many routes to one board, and a player cannot foresee which of them a pass will take."""
    if exact := [line for line in lines if line[0] == state.moves[-1].move]:
        return exact
    board = state.position.pieces()
    routes = {move for move, *_ in lines if before.play(move).pieces() == board}
    return [line for line in lines if line[0] in routes] if len(routes) == 1 else []


def _side_of(member: Member, match: Match) -> Side:
    if side := match.side_of(member.id):
        return side
    raise refusal("not_your_game")


def _checked(state: GameState, side: Side, lines: Lines) -> list[list[str]]:
    if state.terms.clock or state.phase != PLAYING or state.position.turn == side:
        raise refusal("not_waiting")
    if len(lines) > MOST_LINES or any(
        len(line) % 2 or not 0 < len(line) <= MOST_MOVES_IN_A_LINE for line in lines
    ):
        raise refusal("conditional_shape", lines=MOST_LINES, moves=MOST_MOVES_IN_A_LINE)
    played = list(dict.fromkeys(_played(state, side, line) for line in lines))
    answers: dict[tuple[str, ...], str] = {}
    for line in played:
        for index in range(1, len(line), 2):
            if answers.setdefault(line[:index], line[index]) != line[index]:
                raise refusal("conditionals_differ")
    return [list(line) for line in played]


def _played(start: GameState, side: Side, line: Sequence[str]) -> tuple[str, ...]:
    """The line as the referee spells it."""
    state = start
    for index, move in enumerate(line):
        command = c.Move(side if index % 2 else opponent(side), move, len(state.moves))
        for event in decide(state, command, state.at):
            state = evolve(state, event)
    return tuple(each.move for each in state.moves[len(start.moves) :])
