"""The formats that shogi records can be converted to."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from kiin.records.protocol import Conversion, Fault, Replay, Target
from kiin.records.shogi.csa_writer import write_csa
from kiin.records.shogi.kif_writer import STYLE, KifStyle, write_ki2, write_numbered
from kiin.records.shogi.losses import CSA_LOSSES, KI2_LOSSES, KIF_LOSSES, USI_LOSSES, Losses
from kiin.records.shogi.replay import PlayedRecord
from kiin.records.shogi.usi import write_usi


def _convert(write: Callable[[list[PlayedRecord]], str], losses: Losses, games: list[Replay]) -> Conversion:
    played = [cast(PlayedRecord, game.record) for game in games]
    if any(each.branches[0].is_cut_short for each in played):
        return Conversion(None, (Fault("moves_after_illegal"),))
    lost = [Fault(code) for code, is_in in losses.items() if any(is_in(each.record) for each in played)]
    if any(branch.is_cut_short for each in played for branch in each.branches):
        lost.append(Fault("variation_cut"))
    return Conversion(write([each.sound_part() for each in played]), tuple(lost))


def _single(write: Callable[[PlayedRecord], str], losses: Losses, encoding: str) -> Target:
    return Target(partial(_convert, lambda games: write(games[0]), losses), encoding, holds_many=False)


def kif_targets(style: KifStyle[Any]) -> dict[str, Target]:
    return {
        "kif": _single(partial(write_numbered, style, encoding="Shift_JIS"), KIF_LOSSES, "cp932"),
        "kifu": _single(partial(write_numbered, style), KIF_LOSSES, "utf-8"),
    }


TARGETS = {
    **kif_targets(STYLE),
    "ki2": _single(write_ki2, KI2_LOSSES, "cp932"),
    "ki2u": _single(write_ki2, KI2_LOSSES, "utf-8"),
    "csa": Target(partial(_convert, write_csa, CSA_LOSSES)),
    "usi": Target(partial(_convert, write_usi, USI_LOSSES)),
}
