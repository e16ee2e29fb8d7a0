"""The sheets of chu shogi ranks already held, and of past events."""

from dataclasses import replace

from kiin.files.names import clean_name, name_key
from kiin.files.sheets.chushogi_results import EVENT, KIND
from kiin.files.sheets.columns import Column, Layout
from kiin.files.sheets.dates import parse_date
from kiin.files.sheets.go_results import DATE
from kiin.files.sheets.members import NAME
from kiin.files.sheets.past_terms import parse_count, parse_ordinal
from kiin.files.sheets.ranks import parse_chushogi_rank

HELD = Column("chushogi_rank", "中将棋段級位", parse_chushogi_rank, ("rank", "段級位"), may_be_blank=True)
SINCE = Column("date", "認定日", parse_date, ("日付", "取得日", "昇段日", "since"), required=False)
HELD_RANKS = Layout((NAME, HELD, SINCE))

SERIES = Column("series", "棋戦", clean_name, ("シリーズ",))
NUMBER = Column("number", "回", parse_ordinal, ("回数", "期"))
EVENT_NAME = replace(EVENT, also=("大会名",))
LAST_DAY = replace(DATE, also=("最終日", "開催日"))
CHAMPION = Column("winner", "優勝者", name_key, ("優勝", "勝者"), may_be_blank=True)
DAN_ENTRANTS = Column("dan_entrants", "有段者数", parse_count, ("有段者",))
PAST_EVENTS = Layout((SERIES, NUMBER, EVENT_NAME, KIND, LAST_DAY, CHAMPION, DAN_ENTRANTS))
