"""A game that the referee ran, as KIF."""

from itertools import pairwise
from typing import Any

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.records.played import PlayedGame
from kiin.records.shogi import endings
from kiin.records.shogi.kif_writer import write_kif
from kiin.records.shogi.record import COMMENT, Branch, End, Remark, ShogiRecord, Step
from kiin.records.shogi.replay import PlayedBranch, PlayedRecord
from kiin.records.shogi.written import Written
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.state import Outcome

_ENDINGS = {
    "shogi_resigned": (endings.RESIGNED,),
    "checkmated": (endings.MATED,),
    "shogi_lost_on_time": (endings.OUT_OF_TIME,),
    "declared_win": (endings.DECLARED,),
    **dict.fromkeys(
        ("perpetual_check", "repeated_attack", "repeated_pass", "repetition_begun"),
        (endings.WON_BY_FOUL, endings.LOST_BY_FOUL),
    ),
    "kings_alone": (endings.IMPASSE,),
    "agreed_draw": (endings.DRAWN,),
    "repetition_drawn": (endings.REPEATED,),
}
# For the results that KIF has no word for.
_CAUSES = {
    "shogi_resigned": "投了",
    "left_no_move": "指せる手がないため終局",
    "shogi_win_claimed": "接続切れにより終局",
    "repetition_lost": "千日手は先手の負け",
    "king_reached_goal": "玉が相手玉の初期位置に到達",
    "royals_taken": "玉を取られて終局",
    "king_bared": "駒枯れにより終局",
    "agreed_no_result": "合意により無勝負",
    "unfinished": "期限までに終局せず",
}


def write_played_kif(game: PlayedGame) -> str:
    """The text of a UTF-8 KIF file. A game that is still going on has no ending."""
    return write_kif(played_record(game))


def played_record(game: PlayedGame) -> PlayedRecord[Any]:
    """The moves that lead to the present position, without any that only set up the first one."""
    state = game.state
    positions: list[Any] = [state.position]
    while before := positions[-1].previous:
        positions.append(before)
    positions.reverse()

    moves = state.moves[len(state.moves) + 1 - len(positions) :]
    main = Branch(steps=[Step(Written(played.move)) for played in moves])
    if state.terms.clock:
        # The state does not keep when play began, so the first move's time is unknown.
        for step, (earlier, later) in zip(main.steps[1:], pairwise(moves), strict=True):
            step.spent = max(0, later.at - earlier.at)
    if state.outcome:
        _end(main, state.outcome, state.position.turn)

    names: dict[Side, str] = {BLACK: game.black, WHITE: game.white}
    record = ShogiRecord([main], positions[0].sfen, names, _headers(game))
    return PlayedRecord(record, [PlayedBranch(main, None, positions)])


def _end(main: Branch, outcome: Outcome, turn: Side) -> None:
    code = outcome.ruling.code
    for ending in _ENDINGS.get(code, ()):
        if ending.winner(turn) == outcome.winner:
            main.end = End(ending)
            return
    main.add_remark(Remark(COMMENT, _CAUSES.get(code, "裁定により終局")))
    if outcome.winner is None:
        main.end = End(endings.INTERRUPTED)
    else:
        main.end = End(endings.WON if outcome.winner == turn else endings.LOST)


def _headers(game: PlayedGame) -> list[tuple[str, str]]:
    clock = game.state.terms.clock
    headers = {
        "開始日時": f"{game.started_on:%Y/%m/%d}",
        "場所": game.place,
        "持ち時間": _allowance(clock) if clock else "",
        "秒読み": f"{clock.byoyomi // SECOND}秒" if clock and clock.byoyomi else "",
        "先手段級": game.black_rank,
        "後手段級": game.white_rank,
    }
    return [(key, value) for key, value in headers.items() if value]


def _allowance(clock: TimeControl) -> str:
    minutes, seconds = divmod(clock.main // SECOND, MINUTE // SECOND)
    reserves = f"（考慮時間{clock.reserves}回）" if clock.reserves else ""
    return f"{minutes}分{f'{seconds}秒' if seconds else ''}{reserves}"
