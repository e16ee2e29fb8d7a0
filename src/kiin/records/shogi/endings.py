"""The ways that a record says a line of play ended."""

from typing import Final, NamedTuple

from kiin.games.protocol import Side, opponent


class Ending(NamedTuple):
    """Winning and losing are told of the side to move. A word is empty where its format has none."""

    kif: str
    csa: str
    summary: str  # what follows まで○手で
    wins: bool | None = None

    def winner(self, turn: Side) -> Side | None:
        return None if self.wins is None else turn if self.wins else opponent(turn)

    def told(self, turn: Side, seats: dict[Side, str]) -> str:
        winner = self.winner(turn) or turn
        return self.summary.format(winner=seats[winner], loser=seats[opponent(winner)])


RESIGNED: Final = Ending("投了", "TORYO", "{winner}の勝ち", wins=False)
MATED: Final = Ending("詰み", "TSUMI", "詰み", wins=False)
OUT_OF_TIME: Final = Ending("切れ負け", "TIME_UP", "時間切れにより{winner}の勝ち", wins=False)
LOST_BY_FOUL: Final = Ending("反則負け", "ILLEGAL_MOVE", "{loser}の反則負け", wins=False)
WON_BY_FOUL: Final = Ending("反則勝ち", "{loser}ILLEGAL_ACTION", "{winner}の反則勝ち", wins=True)
DECLARED: Final = Ending("入玉勝ち", "KACHI", "{winner}の入玉勝ち", wins=True)
WON_BY_DEFAULT: Final = Ending("不戦勝", "", "{winner}の不戦勝", wins=True)
LOST_BY_DEFAULT: Final = Ending("不戦敗", "", "{loser}の不戦敗", wins=False)
# KIF's words all name a cause, so any other result is given by the closing sentence alone.
WON: Final = Ending("", "", "{winner}の勝ち", wins=True)
LOST: Final = Ending("", "", "{winner}の勝ち", wins=False)
REPEATED: Final = Ending("千日手", "SENNICHITE", "千日手")
IMPASSE: Final = Ending("持将棋", "JISHOGI", "持将棋")
DRAWN: Final = Ending("", "HIKIWAKE", "引き分け")
INTERRUPTED: Final = Ending("中断", "CHUDAN", "中断")

# Where two have the same closing sentence, the first is its usual meaning.
ENDINGS: Final = (
    *(RESIGNED, MATED, OUT_OF_TIME, LOST_BY_FOUL, WON_BY_FOUL, DECLARED, WON_BY_DEFAULT, LOST_BY_DEFAULT),
    *(WON, LOST, REPEATED, INTERRUPTED),
    IMPASSE,
    Ending("不詰", "FUZUMI", "不詰"),
    Ending("封じ手", "", "封じ手"),
    DRAWN,
    Ending("", "MAX_MOVES", "最大手数"),
    Ending("", "MATTA", "待った"),
    Ending("", "ERROR", "エラー"),
)
