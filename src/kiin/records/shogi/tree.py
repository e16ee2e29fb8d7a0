"""A shogi record as a tree of positions."""

import re
from collections.abc import Callable
from typing import Any, cast

from kiin.games.protocol import BLACK, WHITE, Position, Side
from kiin.games.shogi.start import EVEN, handicap_of
from kiin.records.protocol import Replay
from kiin.records.shogi.names import EVEN_SEATS, HANDICAP_NAMES, HANDICAP_SEATS
from kiin.records.shogi.record import ASIDE, LinePosition
from kiin.records.shogi.replay import PlayedRecord
from kiin.records.tree import Details, GameTree, TreeNode, iso_date

_RANKED = re.compile(r"(.{1,80}?)\s*[(（]?((?:[初二三四五六七八九]|\d)段|(?<!\d)\d{1,2}級)[)）]?")


def position_key(position: Position) -> str:
    """Its SFEN without the move's number."""
    return cast(LinePosition, position).sfen.rpartition(" ")[0]


def _handicap(played: PlayedRecord) -> str | None:
    handicap = handicap_of(played.branches[0].positions[0].sfen)
    return HANDICAP_NAMES[handicap] if handicap and handicap != EVEN else None


def grow(game: Replay, handicap: Callable[[PlayedRecord[Any]], str | None] = _handicap) -> GameTree:
    played = cast(PlayedRecord, game.record)
    details = _details(played, handicap(played))
    tree = GameTree(game.game, details, [TreeNode(game.positions[0])], game.illegal, game.notes)
    indexes: list[list[int]] = []  # of each branch's positions
    for each in played.branches:
        indexes.append(line := [])
        if not each.positions:
            continue
        parent = each.parent
        fork = (
            0 if parent is None else indexes[parent][each.branch.depth - played.branches[parent].branch.depth]
        )
        line.append(fork)
        for before, after in zip(each.positions, each.positions[1:], strict=False):
            line.append(tree.add(line[-1], TreeNode(after, move=after.last_move, side=before.turn)))
        if parent is not None and len(line) == 1:
            continue
        for count, remarks in each.branch.remarks.items():
            # What stands above a variation's first move is about that variation.
            node = tree.nodes[line[min(count or int(parent is not None), len(line) - 1)]]
            shown = [remark.text for remark in remarks if remark.kind != ASIDE]
            node.comment = "\n".join([node.comment, *shown]).strip()
    tree.main_end = indexes[0][-1]
    return tree


def _details(played: PlayedRecord, handicap: str | None) -> Details:
    main, headers = played.branches[0], dict(played.record.headers)
    seats = HANDICAP_SEATS if handicap else EVEN_SEATS
    end = None if main.is_cut_short else main.branch.end

    def first(*keys: str) -> str | None:
        return next(filter(None, map(headers.get, keys)), None)

    def player(side: Side) -> tuple[str | None, str | None]:
        """KIF has no field for a rank, so it usually follows the name."""
        name = played.record.names.get(side)
        if name and (ranked := _RANKED.fullmatch(name)):
            return ranked[1], ranked[2]
        return name, first(f"{seats[side]}段級", f"{seats[side]}の段級")

    (black, black_rank), (white, white_rank) = player(BLACK), player(WHITE)
    return Details(
        black=black,
        white=white,
        black_rank=black_rank,
        white_rank=white_rank,
        date=iso_date(first("開始日時", "対局日", "終了日時")),
        event=first("棋戦", "表題"),
        place=first("場所"),
        result=(end.summary or end.ending.told(main.last_turn, seats)) if end else None,
        winner=end.ending.winner(main.last_turn) if end else None,
        handicap=handicap,
    )
