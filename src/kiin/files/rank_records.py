"""Whether a submitted record bears out its game (Article 4 of the rank rules)."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import islice
from typing import cast

from kiin.catalogue import counts_for_ranks
from kiin.files.record_verdict import judged
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.start import ODDS
from kiin.games.protocol import Side
from kiin.records.protocol import Fault, Replay
from kiin.records.shogi import endings
from kiin.records.shogi.record import ASIDE
from kiin.records.shogi.replay import PlayedBranch, PlayedRecord
from kiin.rulebooks.chushogi.clauses import REPETITION
from kiin.rulebooks.chushogi_ranks.history import Played
from kiin.rulings import Ruling

_UNPLAYED = (endings.WON_BY_DEFAULT, endings.LOST_BY_DEFAULT)


def only_game(games: Iterable[Replay | Fault]) -> Replay | Fault:
    """A file's one game of chu shogi, or why it has none."""
    first, *others = islice(games, 2)
    if isinstance(first, Fault):
        return first
    if others:
        return Fault("record_not_one_game")
    return first if counts_for_ranks(first.game) else Fault("record_not_chushogi")


def fault_in(replay: Replay, game: Played, *, is_copy: bool) -> Fault | None:
    """`is_copy` says that another game's record has the same `moves_key`."""
    if replay.illegal:
        return replay.illegal
    if not replay.moves:
        return Fault("record_has_no_moves")
    if not _starts_from(game.handicap, cast(ChuPosition, replay.positions[0])):
        return Fault("record_other_handicap")
    if _winners(replay) - {game.winner}:
        return Fault("record_other_winner")
    return Fault("record_repeated") if is_copy else None


def moves_key(replay: Replay) -> str:
    """The same for the same moves, whatever the file's format, names and comments."""
    return sha256(" ".join(_main_line(replay).moves).encode()).hexdigest()


def is_foul(verdict: Ruling | None) -> bool:
    """Of a game that somebody won. Repetition is the only foul that legal moves can make."""
    return bool(verdict and verdict.clause and verdict.clause.name == REPETITION)


def shows_foul(replay: Replay, game: Played) -> bool:
    """Whether the game's win is one for a director to rule on (Article 5(9))."""
    branch, board = _main_line(replay).branch, judged(replay, None)
    # A site's own word for the ending is kept as an aside.
    skipped = (each.text for each in branch.remarks.get(len(branch.steps), []) if each.kind == ASIDE)
    words = [*([branch.end.ending.kif, branch.end.summary] if branch.end else []), *skipped]
    is_stated = any("反則" in each for each in words)
    return game.winner is not None and (is_stated or (board.winner is not None and is_foul(board.verdict)))


def _winners(replay: Replay) -> set[Side | None]:
    """By the moves and by the stated ending, where each has a say. None is a game that nobody won."""
    board, line = judged(replay, None), _main_line(replay)
    winners = {board.winner} if board.verdict else set()
    if end := line.branch.end:
        stated = end.ending.winner(line.last_turn)
        # 千日手 names no winner, although the rules may give one.
        if stated or not board.verdict:
            winners.add(None if end.ending in _UNPLAYED else stated)
    return winners


def _main_line(replay: Replay) -> PlayedBranch[ChuPosition]:
    return cast(PlayedRecord[ChuPosition], replay.record).branches[0]


def _starts_from(handicap: str, start: ChuPosition) -> bool:
    """By the pieces alone, as White may have rearranged them."""
    odds = ODDS[handicap]
    choices = [odds._replace(holes=(square,)) for square in odds.one_of] or [odds]
    return any(sorted(each.board()) == sorted(start.board) for each in choices)
