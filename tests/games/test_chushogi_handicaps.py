import pytest

from kiin.games.chushogi.lions import spare_elsewhere, spare_if_protected
from kiin.games.chushogi.start import HANDICAPS, ODDS
from kiin.games.protocol import UnreadableMove
from kiin.rulebooks.chushogi.book import first_position
from tests.support.chushogi import after, fault

BLACKS = "A1B1TOXT1B1A/LFCSGKEGSCFL"
TWO_LIONS, THREE_LIONS = BLACKS.replace("O", "+O"), BLACKS.replace("OX", "+O+O")
# White's three home ranks, and Black's two.
DEFAULTS = {
    "小駒落": ("l1csgekgscfl/a1b1txot1b1a/mvrhdqndhrvm", BLACKS),
    "横行落": ("l2sgekgs1fl/a1bctxotcb1a/fvrhdqndhrvm", BLACKS),
    "竪行落": ("l2sgekgs1fl/a1bctxotcb1a/mfrhdqndhrvm", BLACKS),
    "二枚王": ("lfcsgekgscfl/a1b1txot1b1a/mvrhdqndhrvm", BLACKS.replace("E", "+E")),
    "獅子二": ("lf1sgekgs1fl/a1bctxotcb1a/mvrhdqndhrvm", TWO_LIONS),
    "獅子二飛車落": ("l2sgekgs2l/a1bctxotcbfa/mvfhdqndhrvm", TWO_LIONS),
    "獅子三": ("l2sgekgs2l/afbctxxtcbfa/mvrhdqndhrvm", THREE_LIONS),
    "獅子三奔王落": ("l2sgekgs2l/a1bctxxtcbfa/mvrhdfndhrvm", THREE_LIONS),
    "獅子三奔龍落": ("l3gekgs2l/a1bctxxtcbfa/mvrhsfndhrvm", THREE_LIONS),
}


def start(handicap, **setup):
    return first_position({"handicap": handicap, **setup})


@pytest.mark.parametrize("handicap", HANDICAPS[1:])
def test_a_handicap_opens_with_its_default_and_white_may_simply_move(handicap):
    position, (white, black) = start(handicap), DEFAULTS[handicap]
    assert position.sfen.startswith(f"{white}/") and position.sfen.endswith(f"/{black} w - 1")
    assert position.play("7d7e").turn == "black"


def test_white_chooses_the_small_piece():
    choosing = start("小駒落").play("setup")
    assert choosing.legal_moves() == ["x8a", "x9a", "x10a", "x11a", "default"]
    assert choosing.play("x8a").sfen.startswith("lfcs1ekgscfl/")
    assert fault(choosing.play("x8a"), "setup") == "set_up_done"


def test_holes_are_filled_first_and_then_the_moves_are_counted():
    filling = start("横行落").play("setup")
    assert {fault(filling, move) for move in ("3a4b", "ready", "11c12c", "7d7e")} == {"set_up_filling"}
    moving = filling.play("5a12c")
    assert {fault(moving, move) for move in ("7d7e", "3a3c", "6a5a", "4a3b")} == {"set_up_moving"}
    done = after(moving, "4a4b 4b5a")
    assert done.sfen.startswith("lfcsgeks1cfl/a1b1txot1b1a/gv") and done.sfen.endswith(" w - 1")
    assert done.play("2a2b").turn == "black"


def test_white_may_stop_early_or_go_back_to_the_default():
    moving = after(start("獅子三"), "setup 3a4b")
    assert moving.play("ready").sfen == moving.sfen
    assert moving.play("default").sfen == start("獅子三").sfen


def test_lishogi_has_no_set_up_moves():
    position = start("獅子二", rules="lishogi")
    assert position.sfen.startswith("lfcsgekgscfl/a1b1txot1b1a/")
    assert fault(position, "setup") == "set_up_done"


def test_the_handicaps_are_the_federation_s_in_order_each_with_its_number_of_set_up_moves():
    assert ("平手", *DEFAULTS) == HANDICAPS
    assert [ODDS[name].set_up_moves for name in DEFAULTS] == [0, 2, 2, 0, 2, 4, 4, 6, 8]


def test_the_words_of_the_set_up_and_its_moves_are_read_in_either_case():
    position = start("小駒落")
    assert [position.parse_move(text) for text in (" Setup", "X10A", "7D7E")] == ["setup", "x10a", "7d7e"]
    for text in ("x", "x13a", "y8a"):
        with pytest.raises(UnreadableMove):
            position.parse_move(text)


def test_a_hole_that_is_left_again_during_the_moves_need_not_be_filled_again():
    moving = after(start("獅子二飛車落"), "setup 11a10c 10c11b")
    assert "ready" in moving.legal_moves()


@pytest.mark.parametrize("ending", ["ready", "default", "3a4b 10a9b"])
def test_a_finished_set_up_cannot_be_opened_again_and_keeps_the_book_s_limit_on_lions(ending):
    done = after(start("獅子二"), f"setup {ending}")
    assert (fault(done, "setup"), done.counterstrike) == ("set_up_done", spare_if_protected)


def test_lishogi_s_limit_on_lions_outlasts_the_set_up():
    done = after(start("小駒落", rules="lishogi"), "setup x8a")
    assert done.play("7d7e").counterstrike is spare_elsewhere
