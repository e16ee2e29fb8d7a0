"""What a record holds that some format cannot, as the codes of notes."""

from collections.abc import Callable, Iterator
from typing import Final

from kiin.records.shogi.csa_headers import csa_header
from kiin.records.shogi.csa_reader import NEXT_STATEMENT
from kiin.records.shogi.record import BOOKMARK, Remark, ShogiRecord
from kiin.referee.clock import SECOND

Losses = dict[str, Callable[[ShogiRecord], object]]


def _times(record: ShogiRecord) -> Iterator[int]:
    for branch in record.branches:
        yield from (each.spent for each in (*branch.steps, branch.end) if each and each.spent)


def _remarks(record: ShogiRecord) -> Iterator[Remark]:
    return (remark for branch in record.branches for here in branch.remarks.values() for remark in here)


def _free_texts(record: ShogiRecord) -> list[str]:
    return [*record.names.values(), *(value for _, value in record.headers)]


KIF_LOSSES: Final[Losses] = {"lost_fractions": lambda record: any(spent % SECOND for spent in _times(record))}
KI2_LOSSES: Final[Losses] = {"lost_times": lambda record: any(_times(record))}
_MAIN_LINE_ONLY: Final[Losses] = {"lost_variations": lambda record: len(record.branches) > 1}
CSA_LOSSES: Final[Losses] = _MAIN_LINE_ONLY | {
    "lost_move_number": lambda record: record.sfen.split()[3:] not in ([], ["1"]),
    "headers_as_comments": lambda record: not all(csa_header(*header) for header in record.headers),
    "bookmarks_as_comments": lambda record: any(remark.kind == BOOKMARK for remark in _remarks(record)),
    "ending_as_comment": lambda record: (end := record.branches[0].end) and not end.ending.csa,
    "commas_widened": lambda record: any(map(NEXT_STATEMENT.search, _free_texts(record))),
}
USI_LOSSES: Final[Losses] = {
    "lost_headers": _free_texts,
    "lost_comments": lambda record: any(_remarks(record)),
    "lost_ending": lambda record: record.branches[0].end,
    **KI2_LOSSES,
    **_MAIN_LINE_ONLY,
}
