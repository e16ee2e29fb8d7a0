"""The league's sheets as they are imported: each row also says which term it belongs to."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from kiin.files.sheets.columns import Column, Layout
from kiin.files.sheets.figures import plain_figures
from kiin.files.sheets.go_results import DATE
from kiin.files.sheets.league_results import LEAGUE_RESULTS
from kiin.files.sheets.league_roster import CLASS, RANK, SEED, STATUS
from kiin.files.sheets.members import NAME
from kiin.files.sheets.sheet import Sheet
from kiin.rulebooks.postal_league.edition import Plan
from kiin.rulings import Ruling, refusal

ACCOUNT_KINDS = {"fee": "参加費", "donation": "寄付金", "other_income": "その他の収入", "cost": "支出"}
_ERAS = {"": 0, "昭和": 1925, "s": 1925, "平成": 1988, "h": 1988, "令和": 2018, "r": 2018}
_PLANS: Mapping[str, Plan] = {"a": "A", "b": "B"}


def parse_count(text: str) -> int:
    """Such as 12, 第12期, 第3回, 5名 or 1,000円."""
    bare = re.sub(r",(?=[0-9]{3}\b)", "", plain_figures(text).removesuffix("円"))
    if match := re.fullmatch(r"[第¥]? ?([0-9]{1,9})(?:\.0+)? ?[期回名人]?", bare):
        return int(match[1])
    raise refusal("sheet_not_a_whole_number")


def parse_ordinal(text: str) -> int:
    if number := parse_count(text):
        return number
    raise refusal("sheet_not_a_whole_number")


def _parse_year(text: str) -> int:
    match = re.fullmatch(r"(\D*?) ?([0-9]{1,4})(?:\.0)? ?(?:年度?)?", plain_figures(text.replace("元", "1")))
    if match and match[1] in _ERAS and 1900 <= (year := _ERAS[match[1]] + int(match[2])) < 2200:
        return year
    raise refusal("sheet_not_a_year")


def _parse_plan(text: str) -> Plan:
    if plan := _PLANS.get(re.sub("plan|プラン|案| ", "", plain_figures(text))):
        return plan
    raise refusal("sheet_not_a_plan")


def _parse_account(text: str) -> str:
    word = plain_figures(text).replace(" ", "_")
    for kind, japanese in ACCOUNT_KINDS.items():
        if word in (kind, japanese, japanese.removesuffix("金")):
            return kind
    raise refusal("sheet_not_an_account")


TERM = Column("term", "期", parse_ordinal, ("期数",), may_be_blank=True)
YEAR = Column("year", "年度", _parse_year, ("開始年",), may_be_blank=True)
PLAN = Column("plan", "プラン", _parse_plan, ("方式",), required=False)
FEE = Column("fee", "参加費", parse_count, required=False)
ACCOUNT = Column("kind", "種別", _parse_account, ("区分",))
PAYER = replace(NAME, required=False)
AMOUNT = Column("amount", "金額", parse_ordinal)
NOTE = Column("note", "摘要", str, ("備考",), required=False)

PAST_MEIJIN = Layout((TERM, NAME))
PAST_RESULTS = Layout((TERM, *LEAGUE_RESULTS.columns))
PAST_ROSTERS = Layout((TERM, YEAR, PLAN, FEE, CLASS, SEED, NAME, STATUS, RANK))
PAST_ACCOUNTS = Layout((TERM, DATE, ACCOUNT, PAYER, AMOUNT, NOTE))


def by_term(sheet: Sheet) -> dict[int, Sheet]:
    """Earliest first. A row with no term belongs to that of the row above."""
    indexes: defaultdict[int, list[int]] = defaultdict(list)
    number = None
    for index, (text, value) in enumerate(zip(sheet.texts(TERM), sheet.values(TERM), strict=True)):
        number = value if text else number
        if number:
            indexes[number].append(index)
        elif index == 0 and not text:
            sheet.add_fault(index, TERM, Ruling("sheet_blank"))
    return {number: sheet.part(indexes[number]) for number in sorted(indexes)}
