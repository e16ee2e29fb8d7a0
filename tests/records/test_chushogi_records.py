import json
import unicodedata
from pathlib import Path

import pytest
from click.testing import CliRunner

from kiin.cli import main
from kiin.games.chushogi.start import START_SFEN
from kiin.rulebooks.chushogi.book import first_position
from tests.support.chushogi import drawn

GAME = """#KIF version=2.0 encoding=UTF-8
手合割：中将棋
先手：架空太郎
後手：架空花子
手数----指手---------消費時間--
   1   7八獅子 （←7十） ( 0:03/00:00:03)
   2   7五歩兵 （←7四）
   3   7六獅子 （←7八）
   4   6五歩兵 （←6四）
   5一歩目 6五獅子 （←7六）
   5二歩目 7六獅子（居食い） （←6五）+
*歩を得した
   6一歩目 6四獅子 （←6三）
   6二歩目 6三獅子(じっと) （←6四）
   7 投了
まで6手で後手の勝ち

変化：5手
   5一歩目 7五獅子 （←7六）
   5二歩目 6五獅子 （←7五）
"""
MOVES = "7j7h 7d7e 7h7f 6d6e 7f6e7f 6c6d6c"
# A rook takes a lion, and a rook takes an unprotected lion back.
TRADE = "position sfen " + drawn("7 3\nr n d\nN R f").sfen + " moves 3f3d 7d7f"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kiin(command, text, *options, name="game.kifu", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return CliRunner().invoke(main, [command, name, *options], catch_exceptions=False)


def checked(text, *options, **file):
    return json.loads(kiin("check", text, "--json", *options, **file).stdout)


def test_kif_is_written_back_as_it_was_read():
    written = kiin("convert", GAME, "--to", "kifu").stdout
    assert ["".join(line.split()) for line in written.splitlines()] == [
        "".join(line.split()) for line in GAME.splitlines()
    ]


@pytest.mark.parametrize(
    "text",
    [
        GAME,
        unicodedata.normalize("NFKC", GAME),
        GAME.replace("手合割：中将棋", "手合割：平手"),
        GAME.replace("手合割：中将棋\n", "").replace("\n", "\r\n"),
        GAME.replace("一歩目 6五獅子", "一歩目 同　獅").replace(" （←", "（←"),
        GAME.replace("   2   7五", "２手目　△７五").replace("5一歩目 6五", "5手目一歩目 ▲仝"),
    ],
)
def test_kif_in_its_usual_forms_converts_to_usi(text):
    assert kiin("convert", text, "--to", "usi").stdout == f"position sfen {START_SFEN} moves {MOVES}\n"


def test_shift_jis_is_written_and_read():
    kiin("convert", GAME, "--to", "kif", "-o", "out.kif")
    game = checked(Path("out.kif").read_text("cp932"), name="again.kif", encoding="cp932")
    assert (game["game"], game["black"], game["moves"]) == ("chushogi", "架空太郎", 6)


def test_any_first_position_survives_kif_and_usi():
    sfen = drawn("7 6 5\n+o +p +f d\n+H +G N k").sfen.replace("b - 1", "w 7k 12")
    line = f"position sfen {sfen} moves 6d6e\n"
    as_kif = kiin("convert", line, "--to", "kifu", name="a.usi").stdout
    assert kiin("convert", as_kif, "--to", "usi").stdout == line


def test_a_handicap_named_with_no_diagram_starts_as_its_book_starts_it():
    assert checked("手合割：獅子二\n")["position"] == first_position({"handicap": "獅子二"}).sfen
    bare = first_position({"handicap": "獅子二", "rules": "lishogi"})
    assert checked("手合割：2枚獅子\n")["position"] == bare.sfen


def test_the_rules_decide_what_is_legal_and_the_refusal_names_the_move_and_the_rule():
    assert checked(TRADE, name="a.usi")["illegal_move"] is None
    done = kiin("check", TRADE, "--rules", "lishogi", name="a.usi")
    assert done.exit_code == 1
    assert "a.usi:1: Move 2 cannot be played. 7d7f:" in done.stderr and "senjishi" in done.stderr


def test_one_usi_file_may_hold_both_games():
    done = kiin("check", f"position startpos moves 7g7f\n{TRADE}", "--json", name="a.usi")
    assert [json.loads(line)["game"] for line in done.stdout.splitlines()] == ["shogi", "chushogi"]
    assert kiin("convert", f"position startpos\n{TRADE}", "--to", "csa", name="a.usi").exit_code == 2


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("   5二歩目 7六獅子（居食い） （←6五）+\n", "", "step_alone", 10),
        ("   6一歩目 6四獅子 （←6三）\n", "", "step_alone", 13),
        ("（居食い） （←6五）", "（居食い） （←7五）", "cannot_reach", 10),
        ("7五歩兵", "7五銀将", "cannot_reach", 7),
        ("7五歩兵", "7五桂馬", "not_a_move", 7),
        ("   3   7六", "   4   7六", "misnumbered", 8),
        ("中将棋", "角落ち", "unknown_handicap", 2),
        ("先手：", "| ・ ・ 獅|一\n先手：", "bad_chushogi_diagram", 3),
        ("先手：", "先手の持駒：歩\n先手：", "no_hands_in_chushogi", 3),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, code, line):
    assert checked(GAME.replace(old, new, 1))["fault"] == {"code": code, "line": line}


def test_perft_counts_under_either_rule_set():
    def count(*arguments):
        return int(CliRunner().invoke(main, ["perft", "chushogi", *arguments]).stdout)

    assert count("2") == 1296
    sfen = drawn("7 3\nr R d\nN . f").sfen.replace("b - 1", "w 3d 2")
    assert count("1", "--sfen", sfen) - count("1", "--sfen", sfen, "--rules", "lishogi") == 1
