"""The members sheet."""

import re
import unicodedata
from collections.abc import Container
from datetime import date

from msgspec import Struct

from kiin.files.names import clean_name, name_key
from kiin.files.sheets.columns import Column, Layout
from kiin.files.sheets.dates import parse_date
from kiin.files.sheets.figures import parse_rating
from kiin.files.sheets.ranks import parse_chushogi_rank, parse_go_rank, parse_rank
from kiin.files.sheets.sheet import Sheet
from kiin.files.sheets.spelling import fold
from kiin.rulebooks.ishioto.edition import FIRST_EDITION, Edition
from kiin.rulebooks.ishioto.ranks import declarable_ranks, declare
from kiin.rulings import Refused, Ruling, refusal

_EMAIL = re.compile(r"[A-Za-z0-9.!#$%&'*+/=?^_`{|}~-]+@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+")
_FOOTER = re.compile(
    r"(?:合 ?計|[総小累]?計|平均|以上|備考|注|(?:grand |sub)?total|sum|average)(?:$|[\W\d])|※|```"
)


def _parse_email(text: str) -> str:
    address = unicodedata.normalize("NFKC", text)
    if not _EMAIL.fullmatch(address):
        raise refusal("sheet_not_an_email")
    return address


def parse_name(text: str) -> str:
    if _FOOTER.match(fold(text)):
        raise refusal("sheet_not_a_name")
    return clean_name(text)


NAME = Column("name", "氏名", parse_name, ("名前", "お名前", "会員名"))
SURNAME = Column("surname", "姓", str, ("名字", "苗字", "last name", "family name"), required=False)
EMAIL = Column(
    "email",
    "メール",
    _parse_email,
    ("メールアドレス", "Eメール", "Eメールアドレス", "mail", "email address"),
    required=False,
)
RANK = Column("rank", "段級位", parse_go_rank, ("棋力", "段位", "級位", "段級"), required=False)
RATING = Column("rating", "点数", parse_rating, ("レーティング",), required=False)
GO_RANK = Column(
    "go_rank",
    "囲碁段級位",
    parse_go_rank,
    ("囲碁の段級位", "囲碁棋力", "段級位(囲碁)", "rank (go)"),
    required=False,
)
SHOGI_RANK = Column(
    "shogi_rank",
    "将棋段級位",
    parse_rank,
    ("将棋の段級位", "将棋棋力", "段級位(将棋)", "rank (shogi)"),
    required=False,
)
CHUSHOGI_RANK = Column(
    "chushogi_rank",
    "中将棋段級位",
    parse_chushogi_rank,
    ("中将棋の段級位", "中将棋棋力", "段級位(中将棋)", "rank (chushogi)"),
    required=False,
)
RATING_DAY = Column(
    "rating_date",
    "点数基準日",
    parse_date,
    ("基準日", "囲碁認定日", "go_rank_date", "as of", "date", "日付"),
    required=False,
)
CHUSHOGI_DAY = Column("chushogi_date", "中将棋認定日", parse_date, ("chushogi_rank_date",), required=False)
LEFT = Column("left", "退会日", parse_date, ("退会年月日", "left_on"), required=False)

CLUB_MEMBERS = Layout(
    (NAME, SURNAME, EMAIL, RANK, RATING, RATING_DAY, GO_RANK, SHOGI_RANK, CHUSHOGI_RANK, CHUSHOGI_DAY, LEFT)
)
GO_MEMBERS = Layout(CLUB_MEMBERS.columns, one_of=(RANK, RATING, GO_RANK))
CHUSHOGI_MEMBERS = Layout((NAME, SURNAME, RANK, CHUSHOGI_RANK), one_of=(RANK, CHUSHOGI_RANK))


class MemberRow(Struct, frozen=True):
    """Ranks are in their standard spelling. Without a `go_rating`, `go_rank` is one that can be declared."""

    row: int
    name: str
    email: str
    go_rank: str | None
    go_rating: int | None
    shogi_rank: str | None
    chushogi_rank: str | None
    rating_day: date | None = None
    chushogi_day: date | None = None
    left_on: date | None = None


def club_members(sheet: Sheet, edition: Edition = FIRST_EDITION, today: date = date.max) -> list[MemberRow]:
    """A member for each row, of whom only the name is needed. Faults are left on the sheet."""

    def past_day(text: str) -> date:
        if (day := parse_date(text)) > today:
            raise refusal("day_in_future", day=day.isoformat())
        return day

    columns = zip(
        sheet.rows,
        member_names(sheet),
        sheet.values(EMAIL),
        go_strengths(sheet, edition),
        sheet.values(SHOGI_RANK),
        sheet.values(CHUSHOGI_RANK),
        sheet.values_by(RATING_DAY, past_day),
        sheet.values_by(CHUSHOGI_DAY, past_day),
        sheet.values_by(LEFT, past_day),
        strict=True,
    )
    # The club keeps no address of one who has left.
    return [
        MemberRow(row, name or "", "" if left else email or "", rank, rating, shogi, chu, day, chu_day, left)
        for row, name, email, (rank, rating), shogi, chu, day, chu_day, left in columns
    ]


def member_names(sheet: Sheet) -> list[str | None]:
    """Each row's name. A name that an earlier row has is a fault, and None."""
    names = sheet.values(NAME)
    for index, (name, surname) in enumerate(zip(names, sheet.texts(SURNAME), strict=True)):
        if name and name_key(surname) not in name_key(name):
            sheet.add_fault(index, NAME, Ruling("sheet_name_in_parts"))
    first_rows: dict[str, int] = {}
    for index, (row, name) in enumerate(zip(sheet.rows, names, strict=True)):
        if name and (first := first_rows.setdefault(name_key(name), row)) != row:
            sheet.add_fault(index, NAME, Ruling("sheet_name_twice", facts={"row": first}))
            names[index] = None
    return names


def go_strengths(sheet: Sheet, edition: Edition) -> list[tuple[str | None, int | None]]:
    """Each row's Go rank and rating. A rank with no rating is a declaration, which the book limits."""
    go_ranks, ranks, ratings = sheet.values(GO_RANK), sheet.values(RANK), sheet.values(RATING)
    strengths = []
    for index, (go_text, rating_text) in enumerate(
        zip(sheet.texts(GO_RANK), sheet.texts(RATING), strict=True)
    ):
        column, rank = (GO_RANK, go_ranks[index]) if go_text else (RANK, ranks[index])
        if rank and not rating_text:
            try:
                declare(edition, rank)
            except Refused as refused:
                sheet.add_fault(index, column, refused.ruling)
                rank = None
        strengths.append((rank, ratings[index]))
    return strengths


def chushogi_ranks(sheet: Sheet) -> list[str | None]:
    """Beside a column for chu shogi, a plain rank is another game's."""
    return sheet.values_by(CHUSHOGI_RANK if CHUSHOGI_RANK in sheet.headers else RANK, parse_chushogi_rank)


def starting_ratings(sheet: Sheet, edition: Edition) -> list[int | None]:
    """Each row's rating, or else what its rank starts with."""
    declared = declarable_ranks(edition)
    strengths = zip(go_strengths(sheet, edition), sheet.texts(RATING), strict=True)
    return [rating if rating_text else declared.get(rank or "") for (rank, rating), rating_text in strengths]


def require_strengths(sheet: Sheet, players: Container[int]) -> None:
    """Having no rank or rating is a fault in the rows of `players`, or in every row if nobody has one."""
    columns = [column for column in GO_MEMBERS.one_of if column in sheet.headers]
    rows = enumerate(zip(*map(sheet.texts, columns), strict=True))
    blank = [index for index, texts in rows if not any(texts)]
    for index in blank:
        if index in players or len(blank) == len(sheet.rows):
            sheet.add_fault(index, columns[0], Ruling("sheet_no_strength"))
