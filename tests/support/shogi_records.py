"""Small shogi records, and ways to read, write and compare them."""

import json

from kiin.records.protocol import Fault
from kiin.records.shogi.formats import CSA, KIF, USI
from kiin.records.shogi.record import ASIDE
from kiin.records.shogi.targets import TARGETS
from tests.support.shared import SHARED

PUBLIC = SHARED / "records/shogi"
READERS = {"kif": KIF, "kifu": KIF, "ki2": KIF, "ki2u": KIF, "csa": CSA, "usi": USI}

GAME = """\
#KIF version=2.0 encoding=UTF-8
開始日時：2026/03/04 10:00:00
棋戦：春の例会
手合割：平手
先手：能勢 太郎
後手：髙橋
手数----指手---------消費時間--
*振り駒で先後を決めた
   1 ７六歩(77)   ( 0:16/00:00:16)
   2 ３四歩(33)   ( 0:03/00:00:03)
   3 ２二角成(88) ( 1:00/00:01:16)+
*角交換
&見どころ
   4 同　銀(31)   ( 0:01/00:00:04)
   5 ４五角打     ( 0:02/00:01:18)
   6 投了         ( 0:03/00:00:07)
まで5手で先手の勝ち

変化：3手
   3 ２六歩(27)   ( 0:01/00:00:17)
   4 ８四歩(83)   ( 0:02/00:00:05)+

変化：4手
   4 ４四歩(43)   ( 0:04/00:00:07)
"""
GAME_MOVES = ["7g7f", "3c3d", "8h2b+", "3a2b", "B*4e"]

# Mate in one, with no king for the attacker.
PROBLEM = """\
後手の持駒：残り全部
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・v玉 ・ ・ ・ ・|一
| ・ ・ ・ ・ ・ ・ ・ ・ ・|二
| ・ ・ ・ ・ 歩 ・ ・ ・ ・|三
| ・ ・ ・ ・ ・ ・ ・ ・ ・|四
| ・ ・ ・ ・ ・ ・ ・ ・ ・|五
| ・ ・ ・ ・ ・ ・ ・ ・ ・|六
| ・ ・ ・ ・ ・ ・ ・ ・ ・|七
| ・ ・ ・ ・ ・ ・ ・ ・ ・|八
| ・ ・ ・ ・ ・ ・ ・ ・ ・|九
+---------------------------+
先手の持駒：金
▲５二金
まで1手で詰み
"""
PROBLEM_SFEN = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1"


def read(text, kind="kif"):
    (game,) = READERS[kind].read(text)
    return game


def written(game, kind):
    return TARGETS[kind].write([game]).text


def fault_of(outcome):
    """The code and the line."""
    fault = outcome if isinstance(outcome, Fault) else outcome.illegal
    return fault and ((fault.cause or fault).code, fault.line)


def moves_of(game):
    return game.record.branches[0].moves


def ending_of(game):
    return game.record.record.branches[0].end.ending


def held(game, kind="kifu"):
    """All of a game that this format promises to keep."""
    record, branches = game.record.record, game.record.branches
    start = branches[0].positions[0].sfen
    if kind == "usi":
        return start, moves_of(game)
    if kind == "csa":
        steps = branches[0].branch.steps
        comments = [text for _, mark, text in _remarks(branches[0]) if mark == "*"]
        return start.split()[:3], record.names, moves_of(game), [step.spent for step in steps], comments
    lines = [
        (
            each.parent,
            each.branch.depth,
            each.moves,
            _remarks(each),
            each.branch.end and each.branch.end.ending.wins,
        )
        for each in branches
    ]
    times = [[step.spent for step in each.branch.steps] for each in branches if kind.startswith("kif")]
    return start, record.names, record.headers, lines, times


def public_games():
    return [game.split() for game in json.loads((PUBLIC / "facts/lishogi-games-usi.json").read_text())]


def _remarks(played):
    remarks = played.branch.remarks
    return [(at, *remark) for at in remarks for remark in remarks[at] if remark.kind != ASIDE]
